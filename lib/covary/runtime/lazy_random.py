"""`numpy.random` in the browser. Its four older generators load only when they are asked for."""

from importlib import import_module
from typing import Any

from numpy.random import _generator
from numpy.random._generator import Generator
from numpy.random._pcg64 import PCG64


def default_rng(seed: Any = None) -> Generator:
    # NumPy's own asks whether the seed is a RandomState, which loads them all.
    if seed is None or isinstance(seed, int | list):
        return Generator(PCG64(seed))
    return _generator.default_rng(seed)


def __getattr__(name: str) -> Any:
    return getattr(import_module("numpy.random._whole"), name)
