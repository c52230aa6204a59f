"""What `special` needs of SciPy, under SciPy's names, from NumPy and the standard library alone.

This side runs in the browser. Gamma and beta tails are continued fractions, kept as logarithms.
Quantiles come from Newton's method on the log of the smaller tail, as a function of log x (gamma)
or log(x / (1 - x)) (beta): on those scales both densities are log-concave, so the steps converge
from any start. About ten digits are right, far into the tails, up to 10,000 degrees of freedom;
each further factor of ten costs a digit.
"""

import math

# `statistics.NormalDist.inv_cdf` without its checks, which take twice as long as it does.
from _statistics import _normal_dist_inv_cdf  # type: ignore[import-not-found]
from collections.abc import Callable
from itertools import count, repeat
from typing import Any

import numpy as np

# The logs of the lower tail, of the upper tail, and of the density on the Newton scale.
Tails = tuple[Any, Any, Any]

_quiet = np.errstate(all="ignore")
_T_IS_NORMAL = 1e9  # Beyond so many degrees of freedom, rounding outweighs the difference.


def _floats(*values: Any) -> list[Any]:
    """Doubles; a lone number becomes a scalar, on which arithmetic is ten times quicker."""
    return [np.asarray(value, dtype=float)[()] for value in values]


def _each(function: Callable[..., float], x: Any, *fixed: float) -> Any:
    x = np.asarray(x, dtype=float)
    values = map(function, x.ravel().tolist(), *map(repeat, fixed))
    return np.fromiter(values, float).reshape(x.shape)[()]


def _choose(condition: Any, yes: Any, no: Any) -> Any:
    return np.where(condition, yes, no)[()]


def _continued_fraction(first: Any, term: Callable[[int], tuple[Any, Any]]) -> Any:
    """first + a1 / (b1 + a2 / (b2 + ...)), where term(k) = (ak, bk), by Lentz's method."""
    value, c, d = first, first, 0.0
    for k in count(1):
        a, b = term(k)
        c, d = b + a / c, 1 / (b + a * d)
        value = value * c * d
        if k % 4 == 1 and k > 1 and not (abs(c * d - 1) > 1e-15 * k).any():
            break
    return value


def _both_tails(log_tail: Any, is_lower: Any, log_density: Any) -> Tails:
    other = np.log1p(-np.exp(log_tail))
    return _choose(is_lower, log_tail, other), _choose(is_lower, other, log_tail), log_density


def _invert(tails: Callable[[Any], Tails], p: Any, start: Any) -> Any:
    """The u at which the lower tail is p."""
    upper = p > 0.5
    target = np.log(_choose(upper, 1 - p, p))
    u = _choose(np.isfinite(target), start, np.nan)
    for _ in range(100):
        log_lower, log_upper, log_density = tails(u)
        log_tail = _choose(upper, log_upper, log_lower)
        step = (target - log_tail) * np.exp(log_tail - log_density)
        u = u + _choose(upper, -step, step)
        if not (abs(step) > 1e-8).any():  # The error left is about the square of this step.
            break
    return _choose(p == 0, -np.inf, _choose(p == 1, np.inf, u))


def gammaln(x: Any) -> Any:
    return _each(lambda value: math.inf if value <= 0 else math.lgamma(value), x)


def ndtr(x: Any) -> Any:
    return _each(math.erfc, np.divide(x, -math.sqrt(2))) / 2


@_quiet
def log_ndtr(x: Any) -> Any:
    (x,) = _floats(x)
    # Below -30, Φ(x) is φ(x) / |x| times this series in 1 / x², to the last digit.
    series = np.polyval([10395, -945, 105, -15, 3, -1, 1], 1 / x**2)
    far = np.log(series / -x) - (x**2 + math.log(2 * math.pi)) / 2
    tail = ndtr(-abs(x))
    return _choose(x > 0, np.log1p(-tail), _choose(x < -30, far, np.log(tail)))


def ndtri(p: Any) -> Any:
    (p,) = _floats(p)
    inside = (p > 0) & (p < 1)
    outside = _choose(p == 0, -np.inf, _choose(p == 1, np.inf, np.nan))
    return _choose(inside, _each(_normal_dist_inv_cdf, _choose(inside, p, 0.5), 0.0, 1.0), outside)


def _gamma_tails(a: Any, log_x: Any) -> Tails:
    log_x = np.minimum(log_x, 300.0)
    x = np.exp(log_x)
    log_density = a * log_x - x - gammaln(a)
    is_lower = x < a + 1
    # Each expansion is given a harmless x wherever the other one is used.
    small, large = _choose(is_lower, x, 0.0), _choose(is_lower, 1e9 * (a + 1), x)
    series = term = np.ones_like(small)[()] / a
    for k in count(1):
        term = term * small / (a + k)
        series = series + term
        if k % 4 == 0 and not (term > 1e-17 * series).any():
            break
    fraction = _continued_fraction(large + 1 - a, lambda k: (k * (a - k), large + 2 * k + 1 - a))
    log_tail = log_density + np.log(_choose(is_lower, series, 1 / fraction))
    return _both_tails(log_tail, is_lower, log_density)


@_quiet
def gammainc(a: Any, x: Any) -> Any:
    return np.exp(_gamma_tails(*_floats(a, np.log(x)))[0])


@_quiet
def gammaincc(a: Any, x: Any) -> Any:
    return np.exp(_gamma_tails(*_floats(a, np.log(x)))[1])


@_quiet
def gammaincinv(a: Any, p: Any) -> Any:
    a, p = _floats(a, p)
    wilson_hilferty = np.log(a) + 3 * np.log(1 - 1 / (9 * a) + ndtri(p) / (3 * np.sqrt(a)))
    near_zero = (np.log(p) + gammaln(a + 1)) / a
    return np.exp(_invert(lambda u: _gamma_tails(a, u), p, np.fmax(wilson_hilferty, near_zero)))


def _log_expit(u: Any) -> Any:
    return -np.logaddexp(0, -u)


def _beta_tails(a: Any, b: Any, logit: Any) -> Tails:
    log_x, log_y = _log_expit(logit), _log_expit(-logit)
    log_density = a * log_x + b * log_y + gammaln(a + b) - gammaln(a) - gammaln(b)
    # The fraction converges quickly below the mean; above it, 1 - X is Beta(b, a).
    is_lower = logit < np.log((a + 1) / (b + 1))
    a, b = _choose(is_lower, a, b), _choose(is_lower, b, a)
    x = np.exp(_choose(is_lower, log_x, log_y))

    def term(k: int) -> tuple[Any, float]:
        m = k // 2
        top = -(a + m) * (a + b + m) if k % 2 else m * (b - m)
        return top * x / ((a + k - 1) * (a + k)), 1.0

    log_tail = log_density - np.log(a * _continued_fraction(1.0, term))
    return _both_tails(log_tail, is_lower, log_density)


def _beta_logit_quantile(a: Any, b: Any, p: Any) -> Any:
    start = np.log(a / b) + ndtri(p) * np.sqrt(1 / a + 1 / b)
    return _invert(lambda u: _beta_tails(a, b, u), p, start)


@_quiet
def betaincc(a: Any, b: Any, x: Any) -> Any:
    return np.exp(_beta_tails(*_floats(a, b, np.log(x) - np.log1p(-x)))[1])


@_quiet
def betaincinv(a: Any, b: Any, p: Any) -> Any:
    return np.exp(_log_expit(_beta_logit_quantile(*_floats(a, b, p))))


def _f_tails(df1: Any, df2: Any, x: Any) -> Tails:
    """df1 F / df2 is the odds of a Beta(df1 / 2, df2 / 2) variable."""
    df1, df2, x = _floats(df1, df2, x)
    return _beta_tails(df1 / 2, df2 / 2, np.log(x) + np.log(df1 / df2))


@_quiet
def fdtr(df1: Any, df2: Any, x: Any) -> Any:
    return np.exp(_f_tails(df1, df2, x)[0])


@_quiet
def fdtrc(df1: Any, df2: Any, x: Any) -> Any:
    return np.exp(_f_tails(df1, df2, x)[1])


@_quiet
def fdtri(df1: Any, df2: Any, p: Any) -> Any:
    df1, df2, p = _floats(df1, df2, p)
    return np.exp(_beta_logit_quantile(df1 / 2, df2 / 2, p)) * df2 / df1


@_quiet
def stdtr(df: Any, t: Any) -> Any:
    """df / T² is the odds of a Beta(df / 2, 1 / 2) variable."""
    df, t = _floats(df, t)
    capped = np.minimum(df, _T_IS_NORMAL)
    tail = np.exp(_beta_tails(capped / 2, 0.5, np.log(capped) - 2 * np.log(abs(t)))[0]) / 2
    cdf = _choose(t < 0, tail, 1 - tail)
    return _choose(df > capped, ndtr(t), cdf) if (df > capped).any() else cdf


@_quiet
def stdtrit(df: Any, p: Any) -> Any:
    df, p = _floats(df, p)
    capped = np.minimum(df, _T_IS_NORMAL)
    both_tails, z = 2 * np.minimum(p, 1 - p), ndtri(p)
    start = np.log(capped) - 2 * np.log(abs(z + (z**3 + z) / (4 * capped)))
    logit = _invert(lambda u: _beta_tails(capped / 2, 0.5, u), both_tails, start)
    return _choose(df > capped, z, np.copysign(np.sqrt(capped) * np.exp(-logit / 2), z))
