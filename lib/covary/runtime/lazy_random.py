"""`numpy.random` in the browser. Its four older generators load only when they are asked for."""

from importlib import import_module
from typing import Any

from numpy.random._generator import Generator, default_rng  # noqa: F401


def __getattr__(name: str) -> Any:
    return getattr(import_module("numpy.random._whole"), name)
