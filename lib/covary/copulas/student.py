"""Student's t at thousands of points at once, from its values at a few dozen.

On a suitable scale its cdf and quantiles are so smooth that a Chebyshev series gives them to about
12 digits, several times sooner. Where the series does not settle, every point is found directly.
"""

import math
from collections.abc import Callable

import numpy as np

from covary import special
from covary.inputs import Array

MANY = 3000
DEGREE = 40


def cdf(x: Array, df: float) -> Array:
    """P(T ≤ x)."""

    def log_tail(depth: Array) -> Array:
        return np.log(special.t_cdf(-np.expm1(np.expm1(depth)), df))

    if np.size(x) >= MANY:
        depth = np.log1p(np.log1p(np.abs(x)))
        if (found := _by_series(log_tail, depth, least=0)) is not None:
            tail = np.exp(found)
            return np.where(x < 0, tail, 1 - tail)
    return special.t_cdf(x, df)


def quantile(p: Array, df: float) -> Array:
    """The x with P(T ≤ x) = p, for p strictly between 0 and 1."""

    def log_slope(depth: Array) -> Array:
        tail = np.exp(-np.exp(depth))
        return np.log(special.t_quantile(tail, df) / (tail - 0.5))

    if np.size(p) >= MANY:
        with np.errstate(divide="ignore"):
            depth = np.log(-np.log(np.minimum(p, 1 - p)))
        if (found := _by_series(log_slope, depth, least=math.log(math.log(2)))) is not None:
            return (p - 0.5) * np.exp(found)
    return special.t_quantile(p, df)


def _by_series(f: Callable[[Array], Array], x: Array, least: float) -> Array | None:
    """f(x), for x from `least` up; or None, unless the last terms of its series are negligible."""
    with np.errstate(all="ignore"):
        series = np.polynomial.Chebyshev.interpolate(f, DEGREE, [least, max(x.max(), least + 1)])
    return series(x) if np.abs(series.coef[-3:]).max() < 1e-13 else None
