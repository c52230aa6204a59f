"""Tests and confidence regions for a mean vector, or for the difference of two."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from covary import inputs, linalg, special
from covary.ellipse import Ellipse
from covary.inputs import Array
from covary.messages import msg
from covary.results import Result, Summary, Text
from covary.samples import in_order, pool
from covary.univariate import HypothesisTest, refer


@dataclass(frozen=True, repr=False, eq=False)
class Intervals(Result):
    """estimate ± multiplier × standard error, for each of k quantities."""

    title: Text
    names: tuple[Text, ...]
    estimates: Array
    standard_errors: Array
    multiplier: float

    @property
    def lower(self) -> Array:
        return self.estimates - self.multiplier * self.standard_errors

    @property
    def upper(self) -> Array:
        return self.estimates + self.multiplier * self.standard_errors

    @property
    def bounds(self) -> Array:
        """Shape (k, 2): the lower and upper ends, one interval a row."""
        return np.column_stack([self.lower, self.upper])

    def summary(self) -> Summary:
        values = np.column_stack([self.estimates, self.standard_errors, self.bounds])
        columns = [msg("estimate"), msg("std. error"), msg("lower"), msg("upper")]
        rows = list(zip(self.names, values, strict=True))
        return Summary(self.title, columns, rows, msg("Multiplier @{c:.5g}.", c=self.multiplier))


@dataclass(frozen=True, repr=False, eq=False)
class ConfidenceRegion(Result):
    """The μ with (x̄ - μ)ᵀV⁻¹(x̄ - μ) ≤ c². V = factor factorᵀ estimates the covariance of x̄.

    Each kind of interval is for the p means or, given `combinations` of shape (k, p), for aᵀμ
    with a as each row.
    """

    centre: Array
    factor: Array
    df: int
    level: float
    names: tuple[str, ...]

    @cached_property
    def radius(self) -> float:
        """c, where c² = [νp/(ν - p + 1)] F(level; p, ν - p + 1), and ν is `df`."""
        p, df = len(self.centre), self.df
        return math.sqrt(df * p / (df - p + 1) * special.f_quantile(self.level, p, df - p + 1))

    def t_squared(self, mean: ArrayLike) -> Any:
        """T² = (x̄ - μ)ᵀV⁻¹(x̄ - μ), at one μ of shape (p,), or at many, of shape (..., p)."""
        mean = in_order(mean, self.names, "mean")
        points, shape = inputs.as_points(mean, "mean", len(self.centre))
        z = linalg.solve_lower(self.factor, (points - self.centre).T)
        return (z * z).sum(axis=0).reshape(shape)[()]

    def contains(self, mean: ArrayLike) -> Any:
        """Whether T² ≤ c²: that is, whether Hotelling's test at this level accepts μ."""
        inside = self.t_squared(mean) <= self.radius**2
        return inside if inside.ndim else bool(inside)

    def ellipse(self, variables: tuple[int, int] | None = None) -> Ellipse:
        """The region itself when p = 2; otherwise its shadow on the plane of two `variables`."""
        p = len(self.centre)
        pair = inputs.as_indices(range(p) if variables is None else variables, "variables", p)
        if len(pair) != 2:
            raise ValueError(f"an ellipse needs 2 variables, but there are {len(pair)}")
        return Ellipse.contour(self.centre[pair], linalg.triangular(self.factor[pair]), self.radius)

    def simultaneous(self, combinations: ArrayLike | None = None) -> Intervals:
        """aᵀx̄ ± c√(aᵀVa): the region's shadows, which hold for every a at once."""
        title = msg("@{percent:g}% simultaneous intervals", percent=100 * self.level)
        return self._intervals(title, self._rows(combinations), self.radius)

    def bonferroni(self, combinations: ArrayLike | None = None) -> Intervals:
        """aᵀx̄ ± t(1 - α/2k)√(aᵀVa): they hold together, for k rows chosen before the data."""
        rows = self._rows(combinations)
        multiplier = -special.t_quantile((1 - self.level) / (2 * len(rows)), self.df)
        title = msg("@{percent:g}% Bonferroni intervals", percent=100 * self.level)
        return self._intervals(title, rows, multiplier)

    def individual(self, combinations: ArrayLike | None = None) -> Intervals:
        """aᵀx̄ ± t(1 - α/2)√(aᵀVa): each holds at the level alone, but not all of them together."""
        multiplier = -special.t_quantile((1 - self.level) / 2, self.df)
        title = msg("@{percent:g}% one-at-a-time intervals", percent=100 * self.level)
        return self._intervals(title, self._rows(combinations), multiplier)

    def _rows(self, combinations: ArrayLike | None) -> Array:
        if combinations is None:
            return np.eye(len(self.centre))
        combinations = in_order(combinations, self.names, "combinations")
        return inputs.as_matrix(combinations, "combinations", columns=len(self.centre))

    def _intervals(self, title: Text, rows: Array, multiplier: float) -> Intervals:
        names = tuple(_spell(row, self.names) for row in rows)
        errors = linalg.row_norms(rows @ self.factor)
        return Intervals(title, names, rows @ self.centre, errors, float(multiplier))

    def summary(self) -> Summary:
        return self.simultaneous().summary()


def _spell(weights: Array, names: tuple[str, ...]) -> str:
    """A linear combination as it would be written: "a - 2 b"."""
    terms = (
        f"{'-' if weight < 0 else '+'} {f'{abs(weight):.3g} ' * (abs(weight) != 1)}{name}"
        for weight, name in zip(weights.tolist(), names, strict=True)
        if weight
    )
    return " ".join(terms).removeprefix("+ ") or "0"


def confidence_region(
    data: ArrayLike, other: ArrayLike | None = None, *, level: float = 0.95
) -> ConfidenceRegion:
    """The ellipsoid n(x̄ - μ)ᵀS⁻¹(x̄ - μ) ≤ c² for the mean of data of shape (n, p).

    With `other`, a second sample with the same covariance, it is for μ₁ - μ₂.

    >>> region = confidence_region([[4, 7], [6, 9], [5, 6], [8, 11], [7, 8], [6, 7]])
    >>> round(region.radius, 4), region.contains([5, 9])
    (4.1666, False)
    >>> region.bonferroni().bounds.round(2).tolist()
    [[4.17, 7.83], [5.69, 10.31]]
    """
    level = inputs.as_probability(level, "level")
    centre, factor, df, names = _estimate(data, other)
    return ConfidenceRegion(centre, factor, df, level, names)


_Estimate = tuple[Array, Array, int, tuple[str, ...]]


def _estimate(data: ArrayLike, other: ArrayLike | None) -> _Estimate:
    """x̄ or x̄₁ - x̄₂, the factor of its estimated covariance, that factor's df, and the names."""
    samples = pool({"data": data} if other is None else {"data": data, "other": other})
    centre = samples.means[0] if other is None else samples.means[0] - samples.means[1]
    share = sum(1 / n for n in samples.sizes.tolist()) / samples.df
    return centre, samples.factor * math.sqrt(share), samples.df, samples.names


@dataclass(frozen=True, repr=False, eq=False)
class Hotelling(Result):
    """`statistic` is T², and `f` its multiple that follows F on `df`.

    `difference` is the estimate less its value under the null. `direction` is the a for which
    aᵀx has the largest t statistic, whose square is T²; it is scaled so that aᵀdifference = T².
    """

    statistic: float
    f: float
    df: tuple[int, int]
    p_value: float
    difference: Array
    direction: Array
    names: tuple[str, ...]

    def summary(self) -> Summary:
        row = [self.statistic, self.f, self.df, self.p_value]
        title = msg("Hotelling's test on @{names}", names=", ".join(self.names))
        return Summary(title, [msg("statistic"), "F", msg("df"), msg("p-value")], {"T²": row})


def _hotelling(estimate: _Estimate, null: ArrayLike, name: str) -> Hotelling:
    centre, factor, nu, names = estimate
    p = len(centre)
    difference = centre - inputs.as_vector(in_order(null, names, name), name, p)
    whitener = linalg.whitener(factor)
    z = whitener @ difference
    t_squared, df = float(z @ z), (p, nu - p + 1)
    f = t_squared * df[1] / (nu * p)
    return Hotelling(t_squared, f, df, float(special.f_sf(f, *df)), difference, z @ whitener, names)


def hotelling(data: ArrayLike, mean: ArrayLike) -> Hotelling:
    """T² = n(x̄ - μ₀)ᵀS⁻¹(x̄ - μ₀), with (n - p)T²/((n - 1)p) ~ F(p, n - p).

    `data` has shape (n, p), with n > p, and `mean` is μ₀, of shape (p,).

    >>> hotelling([[4, 7], [6, 9], [5, 6], [8, 11], [7, 8], [6, 7]], [5, 9])
    Hotelling's test on x0, x1
        statistic    F      df   p-value
    T²         23  9.2  (2, 4)  0.031888
    """
    return _hotelling(_estimate(data, None), mean, "mean")


def hotelling_two_sample(
    data: ArrayLike, other: ArrayLike, difference: ArrayLike | None = None
) -> Hotelling:
    """T² = [n₁n₂/(n₁ + n₂)] dᵀSₚ⁻¹d, where d = x̄₁ - x̄₂ - difference, which is zero by default.

    The samples, of shapes (n₁, p) and (n₂, p), share a covariance. Then with ν = n₁ + n₂ - 2,
    (ν - p + 1)T²/(νp) ~ F(p, ν - p + 1).

    >>> round(hotelling_two_sample([[0, 1], [1, 0], [2, 2]], [[3, 1], [5, 2]]).statistic, 3)
    10.5
    """
    estimate = _estimate(data, other)
    null = np.zeros(len(estimate[0])) if difference is None else difference
    return _hotelling(estimate, null, "difference")


def mean_test(data: ArrayLike, mean: ArrayLike, cov: ArrayLike) -> HypothesisTest:
    """n(x̄ - μ₀)ᵀΣ⁻¹(x̄ - μ₀) ~ χ²(p), for data of shape (n, p) with a known Σ, of shape (p, p).

    >>> round(mean_test([[4, 7], [8, 9]], mean=[5, 9], cov=[[2, 1], [1, 3]]).statistic, 4)
    2.8
    """
    names, data = inputs.column_names(data), inputs.as_data(data)
    n, p = data.shape
    if names and inputs.column_names(cov) not in (None, names):
        raise ValueError(f"cov must have the data's columns, in order: {', '.join(names)}")
    factor = linalg.as_covariance(cov, "cov", p)[1]
    if factor.shape[1] < p:
        raise ValueError("cov is singular: leave out the variables that the others determine")
    null = inputs.as_vector(in_order(mean, names, "mean"), "mean", p)
    z = linalg.solve_lower(factor, (data - null).mean(axis=0))
    return refer(msg("Test of a mean, with known covariance"), "χ²", n * (z @ z), p, "greater")
