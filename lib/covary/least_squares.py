"""Linear regression by least squares: y projected on a column of ones and the columns of X."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from covary import inputs, linalg, special
from covary.inputs import Array, frozen
from covary.means import Intervals
from covary.messages import msg
from covary.results import Result, Summary, Text, labels
from covary.samples import in_order, why_singular


@dataclass(frozen=True, repr=False, eq=False)
class Regression(Result):
    """A fitted y = β₀ + xᵀβ + ε. Whatever has one entry a coefficient has the intercept first.

    `data` is [X, y] and `means` its column means; `factor` is the Cholesky factor of the scatter
    of X. Standard errors assume uncorrelated errors with one variance; p-values and intervals
    assume that they are normal too. New points `x` have shape (m, k), or (k,) for just one.
    """

    coefficients: Array
    sse: float
    tss: float
    names: tuple[str, ...]
    data: Array
    means: Array
    factor: Array

    @property
    def df(self) -> int:
        """n - k - 1, the degrees of freedom of the residuals."""
        return len(self.data) - len(self.coefficients)

    @property
    def residual_sd(self) -> float:
        """s = √(SSE/(n - k - 1)), the residual standard error."""
        return math.sqrt(self.sse / self.df)

    @property
    def r_squared(self) -> float:
        """R² = 1 - SSE/TSS; NaN for a constant y, which leaves nothing to explain."""
        return 1 - self.sse / self.tss if self.tss else math.nan

    @cached_property
    def covariance(self) -> Array:
        """s²(XᵀX)⁻¹, with the column of ones in X: the estimated covariance of the coefficients."""
        root = self._root()
        return frozen(root @ root.T)

    def _root(self) -> Array:
        """A factor of `covariance`: ȳ and the slopes are uncorrelated, and β₀ = ȳ - x̄ᵀβ."""
        root = np.zeros((len(self.means), len(self.means)))
        root[1:, 1:] = slopes = linalg.whitener(self.factor).T
        root[0, 0], root[0, 1:] = len(self.data) ** -0.5, -self.means[:-1] @ slopes
        return root * self.residual_sd

    @property
    def standard_errors(self) -> Array:
        return linalg.row_norms(self._root())

    @property
    def t_values(self) -> Array:
        """Each coefficient over its standard error; NaN if the fit is exact, with no noise."""
        return self.coefficients / (self.standard_errors if self.sse else math.nan)

    @property
    def p_values(self) -> Array:
        """The two-sided t test that each coefficient is zero, with the others left free."""
        return 2 * special.t_sf(np.abs(self.t_values), self.df)

    @property
    def fitted(self) -> Array:
        """ŷ, shape (n,)."""
        return self.predict(self.data[:, :-1])

    @property
    def residuals(self) -> Array:
        """e = y - ŷ, shape (n,)."""
        return (self.data - self.means) @ np.append(-self.coefficients[1:], 1)

    @property
    def leverage(self) -> Array:
        """hᵢ = ∂ŷᵢ/∂yᵢ, the diagonal of the projection matrix, shape (n,). Its sum is k + 1."""
        return self._leverage(self._deviations(self.data[:, :-1]))

    @property
    def _row_names(self) -> tuple[Text, ...]:
        return msg("intercept"), *self.names[1:]

    def _deviations(self, x: ArrayLike) -> Array:
        x = in_order(x, self.names[1:], "x")
        return inputs.as_points(x, "x", len(self.factor))[0] - self.means[:-1]

    def _leverage(self, deviations: Array) -> Array:
        z = linalg.solve_lower(self.factor, deviations.T)
        return 1 / len(self.data) + (z * z).sum(axis=0)

    def predict(self, x: ArrayLike) -> Array:
        """ŷ = ȳ + (x - x̄)ᵀβ, shape (m,)."""
        return self.means[-1] + self._deviations(x) @ self.coefficients[1:]

    def coefficient_intervals(self, level: float = 0.95) -> Intervals:
        """βⱼ ± t × its standard error, one coefficient at a time."""
        estimates, errors = self.coefficients, self.standard_errors
        return self._intervals("confidence", level, self._row_names, estimates, errors)

    def mean_intervals(self, x: ArrayLike, level: float = 0.95) -> Intervals:
        """ŷ ± t s√h(x): for the line's height E[y | x]."""
        return self._around_line("confidence", level, x, noise=0)

    def prediction_intervals(self, x: ArrayLike, level: float = 0.95) -> Intervals:
        """ŷ ± t s√(1 + h(x)): for one new y at x, which has noise of its own."""
        return self._around_line("prediction", level, x, noise=1)

    def _around_line(self, kind: str, level: float, x: ArrayLike, noise: int) -> Intervals:
        errors = self.residual_sd * np.sqrt(noise + self._leverage(self._deviations(x)))
        names = tuple(msg("point @{j}", j=j) for j in range(len(errors)))
        return self._intervals(kind, level, names, self.predict(x), errors)

    def _intervals(
        self, kind: str, level: float, names: tuple[Text, ...], estimates: Array, errors: Array
    ) -> Intervals:
        level = inputs.as_probability(level, "level")
        multiplier = float(-special.t_quantile((1 - level) / 2, self.df))
        title = (
            msg("@{percent:g}% prediction intervals", percent=100 * level)
            if kind == "prediction"
            else msg("@{percent:g}% confidence intervals", percent=100 * level)
        )
        return Intervals(title, names, estimates, errors, multiplier)

    def summary(self) -> Summary:
        values = zip(
            self.coefficients, self.standard_errors, self.t_values, self.p_values, strict=True
        )
        return Summary(
            msg("Least squares on @{n} rows", n=len(self.data)),
            [msg("coefficient"), msg("std. error"), "t", msg("p-value")],
            list(zip(self._row_names, values, strict=True)),
            msg(
                "R² = @{r2:.5g}; residual sd @{sd:.5g} on @{df} df.",
                r2=self.r_squared,
                sd=self.residual_sd,
                df=self.df,
            )
            if self.sse
            else msg("The fit is exact, so there is no noise to test against."),
        )


def regress(X: ArrayLike, y: ArrayLike) -> Regression:
    """The β₀ and β that minimise SSE = ∑(yᵢ - β₀ - xᵢᵀβ)², for X of shape (n, k) and y (n,).

    The intercept is added for you. A single predictor may be a vector.

    >>> fit = regress([1, 2, 3, 4], [3, 5, 6, 10])
    >>> fit.coefficients.round(4).tolist(), fit.leverage.round(4).tolist()
    ([0.5, 2.2], [0.7, 0.3, 0.3, 0.7])
    """
    names, X = inputs.column_names(X) or _series_name(X), inputs.as_data(X, "X")
    n, k = X.shape
    data = np.empty((n, k + 1), order="F")
    data[:, :k], data[:, k] = X, inputs.as_vector(y, "y", n)
    if n < k + 2:
        raise ValueError(
            f"{n} rows are too few for {k + 1} coefficients and a variance: {k + 2} are needed"
        )
    # In the triangular factor of the scatter of [X, y], the last row holds y's coordinates along
    # orthonormal directions: first the k that X spans, and then that of the residual.
    means, lower = linalg.scatter_factor(data)
    if lower.shape[1] <= k:
        scale = linalg.data_scale(means[:k] * math.sqrt(n), linalg.row_norms(lower[:k]))
        if lower.shape[1] < k or linalg.rank(lower[:k], scale) < k:
            cause = why_singular(lower[:k], scale, labels(names, k, "column "))
            raise ValueError(
                f"the predictors are collinear: {cause}. Leave it out; the intercept is built in"
            )
        lower = linalg.triangular(lower)
    slopes = linalg.solve_upper(lower[:k, :k].T, lower[k, :k])
    coefficients = np.concatenate([[means[k] - means[:k] @ slopes], slopes])
    sse, tss = float(lower[k, k:] @ lower[k, k:]), float(lower[k] @ lower[k])
    names = ("intercept", *labels(names, k))
    return Regression(coefficients, sse, tss, names, data, means, lower[:k, :k])


def _series_name(column: ArrayLike) -> tuple[str] | None:
    name = getattr(column, "name", None)
    return (name,) if isinstance(name, str) else None
