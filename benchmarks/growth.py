"""How the library's time and memory grow when it is given ten times the rows."""

import tracemalloc
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import covary as cv
import numpy as np

from benchmarks.timing import Row, best_time, worst_and_median

ROWS, P = 50_000, 6
LAW = cv.Gaussian(np.zeros(P), 0.5 + 0.5 * np.eye(P))
MIXTURE = cv.Mixture([0.3, 0.7], [LAW, LAW + 3])
LEVEL = cv.StateSpace(np.eye(P), np.eye(P), 0.1, 1)
T_COPULA = cv.copulas.StudentT(0.5, 4.5)

# Each is a job whose size is in step with its rows, or for a sort, a little faster.
JOBS: dict[str, Callable[[np.ndarray], Any]] = {
    "Gaussian density": LAW.logpdf,
    "Gaussian sampling": lambda x: LAW.sample(len(x), 0),
    "Spearman": lambda x: cv.spearman(x[:, 0], x[:, 1]),
    "Kendall": lambda x: cv.kendall(x[:, 0], x[:, 1]),
    "canonical correlation": lambda x: cv.canonical_correlation(x[:, :3], x[:, 3:]),
    "Hotelling": lambda x: cv.hotelling_two_sample(*np.split(x, 2)),
    "MANOVA": lambda x: cv.manova(np.split(x, 4)),
    "regression": lambda x: cv.regress(x[:, 1:], x[:, 0]),
    "factor analysis": cv.factor_analysis,
    "mixture fit": lambda x: cv.Mixture.fit(x, 2),
    "Kalman filter": lambda x: LEVEL.filter(LAW, x),
    "t copula": lambda x: T_COPULA.logpdf(T_COPULA.sample(len(x), 0)),
    "copula fit": lambda x: cv.copulas.Gumbel.fit(x[:, :2]),
}


def peak_memory(job: Callable[[], Any]) -> float:
    tracemalloc.start()
    job()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def rows() -> Iterator[Row]:
    usual, large = (MIXTURE.sample(n, 0) for n in (ROWS, 10 * ROWS))
    for what, cost in {"Time": best_time, "Peak memory": peak_memory}.items():
        found = [
            Row(
                name, cost(partial(job, large)) / cost(partial(job, usual)), "the rows", 10, "times"
            )
            for name, job in JOBS.items()
        ]
        yield from worst_and_median(f"{what}, from {ROWS:,} rows to {10 * ROWS:,}", found)
