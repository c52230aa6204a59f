"""How a comparison is timed. Each topic's module yields `Row`s from a function `rows()`."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from time import perf_counter
from typing import Any

import numpy as np

SECONDS_A_SIDE = 0.3


@dataclass(frozen=True)
class Row:
    """Seconds that one job takes here, and in the peer (or the seconds allowed, with no peer)."""

    what: str
    ours: float
    peer: str
    theirs: float
    unit: str = "s"


def worst_and_median(what: str, rows: list[Row]) -> list[Row]:
    """Of many like rows, the one with the lowest ratio and the one in the middle."""
    rows = sorted(rows, key=lambda row: row.theirs / row.ours)
    return [
        replace(rows[0], what=f"{what}: the worst of {len(rows)} ({rows[0].what})"),
        replace(rows[(len(rows) - 1) // 2], what=f"{what}: the median"),
    ]


def best_time(job: Callable[[], Any]) -> float:
    """The shortest of at least three runs: noise only ever adds time."""
    times: list[float] = []
    while len(times) < 3 or sum(times) < SECONDS_A_SIDE:
        start = perf_counter()
        job()
        times.append(perf_counter() - start)
    return min(times)


def compare(
    what: str, ours: Callable[[], Any], peers: dict[str, Callable[[], Any]], rtol: float = 1e-7
) -> Row:
    """Time `ours` beside the fastest of `peers`, once all are seen to give the same answer."""
    answer = ours()
    for name, peer in peers.items():
        expected = peer()
        atol = rtol * np.abs(expected).max()
        np.testing.assert_allclose(answer, expected, rtol, atol, err_msg=f"{what}: {name}")
    theirs, fastest = min((best_time(peer), name) for name, peer in peers.items())
    return Row(what, best_time(ours), fastest, theirs)
