"""The Gaussian and t copulas, in any dimension: a joint law with its own margins divided out."""

import math
from collections.abc import Callable
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike

from covary import special
from covary.copulas import student
from covary.copulas.base import Family, Tails, check_tau
from covary.copulas.unit import TINY, from_score, integrate, to_score
from covary.inputs import Array, as_array, as_number
from covary.linalg import whitener
from covary.optimise import minimise_scalar

FITTED_DF = (0.5, 1000.0)


def log_t_kernel(distance: Array, df: float, p: int) -> Array:
    """log (1 + r²/ν)^(−(ν + p)/2), at distance r in p dimensions, even where r² overflows."""
    r = np.abs(distance) / math.sqrt(df)
    near = np.minimum(r, 1e100)
    return -(df + p) * (np.log1p(near * near) / 2 + np.log(np.maximum(r / 1e100, 1)))


def log_t_constant(df: float, p: int) -> float:
    """log Γ((ν + p)/2) − log Γ(ν/2) − (p/2) log(ν/2), which tends to 0 as ν grows."""
    if df < 200:
        return math.lgamma((df + p) / 2) - math.lgamma(df / 2) - p / 2 * math.log(df / 2)
    # The two log-gammas would cancel, so climb from one to the other by Stirling's series.
    j = np.arange(p)
    x = 1 / (df + j)
    return float(np.sum(np.log1p(j / df) / 2 - x / 4 + x**3 / 24 - x**5 / 20))


def _length(columns: Array) -> Array:
    """The length of each column. hypot is slow, so it is kept for squares that overflow."""
    length = np.sqrt(np.einsum("ij,ij->j", columns, columns))
    return length if np.isfinite(length).all() else np.hypot.reduce(columns, axis=0)


def _correlation_matrix(correlation: ArrayLike) -> Array:
    matrix = as_array(correlation, "correlation")
    if matrix.ndim == 0:
        if not -1 < matrix < 1:
            raise ValueError(f"the correlation must lie strictly between -1 and 1, not {matrix}")
        matrix = np.array([[1, matrix], [matrix, 1]])
    if matrix.ndim != 2 or not 2 <= len(matrix) == matrix.shape[1]:
        raise ValueError(f"correlation must be a number or a square matrix; got {matrix.shape}")
    if np.abs(matrix - matrix.T).max() > 1e-9 or np.abs(matrix.diagonal() - 1).max() > 1e-9:
        raise ValueError("a correlation matrix must be symmetric, with ones on its diagonal")
    matrix = (matrix + matrix.T) / 2
    np.fill_diagonal(matrix, 1)
    matrix.flags.writeable = False
    return matrix


class Elliptical(Family):
    """The copula of a law whose density depends only on xᵀR⁻¹x, for a correlation matrix R."""

    def __init__(self, correlation: ArrayLike) -> None:
        self._matrix = _correlation_matrix(correlation)
        try:
            self._root = np.linalg.cholesky(self._matrix).astype(float)
        except np.linalg.LinAlgError:
            raise ValueError(
                "the correlation matrix must be positive definite, but its smallest eigenvalue "
                f"is {np.linalg.eigvalsh(self._matrix)[0]:.3g}"
            ) from None
        # 1 − ρ² loses digits when ρ is near ±1; this product does not.
        self._root[1, 1] = math.sqrt((1 - self._root[1, 0]) * (1 + self._root[1, 0]))
        self._whitener = whitener(self._root)
        self._log_scale = float(np.log(self._root.diagonal()).sum())

    @property
    def correlation(self) -> Array:
        """R, of shape (p, p)."""
        return self._matrix

    @property
    def dim(self) -> int:
        return len(self._matrix)

    @property
    def rho(self) -> Any:
        """ρ for two variables, and all of R for more. `tau` and the tails take the same shape."""
        return self._by_pair(self._matrix)

    @property
    def n_parameters(self) -> int:
        return math.comb(self.dim, 2)

    @property
    def tau(self) -> Any:
        """(2/π) arcsin ρ."""
        return self._by_pair(2 / np.pi * np.arcsin(self._matrix))

    def _by_pair(self, matrix: Array) -> Any:
        return float(matrix[0, 1]) if self.dim == 2 else matrix

    def _law(self, known: int = 0) -> tuple[Callable[[Array], Array], Callable[[Array], Array]]:
        """The cdf and quantile function of one whitened coordinate, given `known` others."""
        raise NotImplementedError

    def _spread(self, white: Array) -> Any:
        """The scale of the next whitened coordinate, given the rows of `white`."""
        raise NotImplementedError

    def _log_beyond(self, distance: Array) -> Array:
        """log P(the Mahalanobis distance of a pair exceeds `distance`)."""
        raise NotImplementedError

    def _log_ratio(self, x: Array) -> Array:
        """log of the joint density of the scores x, over the product of their own densities."""
        raise NotImplementedError

    def _scores(self, log_u: Array) -> Array:
        x = to_score(log_u, self._law()[1])
        if not np.isfinite(x).all():
            raise ValueError(f"a point is so near the edge that its score under {self} overflows")
        return x

    def _logpdf(self, log_u: Array) -> Array:
        return self._log_ratio(self._scores(log_u))

    def _forward(self, log_v: Array, log_u: Array) -> Array:
        (rho, rest), x = self._root[1], self._scores(log_u)
        white = (self._scores(log_v) - rho * x) / (rest * self._spread(x[None]))
        return from_score(white, self._law(1)[0])

    def _backward(self, log_w: Array, log_u: Array) -> Array:
        (rho, rest), x = self._root[1], self._scores(log_u)
        white = to_score(log_w, self._law(1)[1]) * self._spread(x[None])
        return from_score(rho * x + rest * white, self._law()[0])

    def _cdf(self, log_u: Array) -> Array:
        if self.dim > 2:
            limits = self._scores(np.minimum(log_u, -1e-16))
            return np.array([self._cdf_by_lattice(x) for x in limits.T])
        # Plackett (1954): start from max(u + v − 1, 0) at ρ = −1, and integrate ∂C/∂ρ, with
        # ρ = −cos 2φ. Nothing is subtracted, so a tiny probability keeps its digits.
        x, y = self._scores(log_u) / 2

        def slope(angle: Array) -> Array:
            distance = np.hypot((x + y) / np.sin(angle), (x - y) / np.cos(angle))
            return np.exp(self._log_beyond(distance)) / np.pi

        peak = np.arctan2(np.sqrt(np.abs(x + y)), np.sqrt(np.abs(x - y)))
        start = np.maximum(np.exp(log_u.min(axis=0)) + np.expm1(log_u.max(axis=0)), 0)
        return start + integrate(slope, peak, np.arccos(-self.rho) / 2)

    def _cdf_by_lattice(self, x: Array) -> float:
        """Genz (1992): average the product of conditional chances over evenly spread points."""
        p, n, order = self.dim, 2**14, np.argsort(x)
        root = np.linalg.cholesky(self._matrix[np.ix_(order, order)])
        primes = [m for m in range(2, p * p) if all(m % d for d in range(2, math.isqrt(m) + 1))]
        lattice = np.outer(np.sqrt(primes[: p - 1]), np.arange(1, n + 1)) % 1
        levels = np.vstack([(np.arange(n) + 0.5) / n, np.abs(2 * lattice - 1)])
        white, chance = np.zeros((p, n)), np.ones(n)
        for j, limit in enumerate(x[order]):
            (cdf, quantile), spread = self._law(j), self._spread(white[:j])
            below = cdf((limit - root[j, :j] @ white[:j]) / (root[j, j] * spread))
            chance *= below
            if j < p - 1:
                white[j] = spread * quantile(np.maximum(levels[j] * below, TINY))
        return float(chance.mean())

    def _with(self, correlation: Array) -> Self:
        return type(self)(correlation)

    def _scatter(self, x: Array) -> Array:
        return x @ x.T / x.shape[1]

    def _climb(self, x: Array) -> tuple[Self, float]:
        """The best R for the scores x, by Fisher scoring, and its log-likelihood.

        At the top, R = S + R Λ R, for the scatter S and the diagonal Λ that makes R's diagonal 1.
        """
        copula, height = self, self._log_ratio(x).sum()
        for _ in range(1000):
            now, scatter = copula._matrix, copula._scatter(x)
            multipliers = np.linalg.solve(now * now, 1 - scatter.diagonal())
            step = scatter + (now * multipliers) @ now - now
            np.fill_diagonal(step, 0)
            for _ in range(40):
                if np.linalg.eigvalsh(now + step)[0] > 0:
                    trial = copula._with(now + (step + step.T) / 2)
                    if (gain := trial._log_ratio(x).sum() - height) > -1e-11 * x.size:
                        break
                step /= 2
            else:
                break
            copula, height = trial, height + gain
            if copula._root.diagonal().min() < 1e-6:
                break
            if abs(gain) < 1e-13 * x.size:
                return copula, float(height)
        raise ValueError(
            f"no {self.name} copula fits: the correlation matrix does not settle. There are too "
            "few rows for so many columns, or some columns nearly always share their ranks"
        )


class Gaussian(Elliptical):
    """C(u) = Φ_R(Φ⁻¹(u₁), …, Φ⁻¹(uₚ)), for a correlation ρ or a (p, p) correlation matrix R.

    For p > 2 the cdf is an integral over a lattice, right to about 1e-4; so is the t copula's.

    >>> round(Gaussian(0.7).pdf([0.3, 0.6]), 4), round(Gaussian(0.7).cdf([0.3, 0.6]), 4)
    (0.9914, 0.2734)
    """

    @classmethod
    def from_tau(cls, tau: float) -> Self:
        """The member with ρ = sin(πτ/2)."""
        return cls(math.sin(math.pi * check_tau(tau) / 2))

    @property
    def spearman(self) -> Any:
        """(6/π) arcsin(ρ/2)."""
        return self._by_pair(6 / np.pi * np.arcsin(self._matrix / 2))

    @property
    def tail_dependence(self) -> Tails:
        """0 in both tails, for any two different variables."""
        return Tails(self._by_pair(np.eye(self.dim)), self._by_pair(np.eye(self.dim)))

    def _law(self, known: int = 0) -> tuple[Callable[[Array], Array], Callable[[Array], Array]]:
        return special.normal_cdf, special.normal_quantile

    def _spread(self, white: Array) -> float:
        return 1.0

    def _log_beyond(self, distance: Array) -> Array:
        return -distance * distance / 2

    def _log_ratio(self, x: Array) -> Array:
        white = self._whitener @ x
        return np.einsum("ij,ij->j", x - white, x + white) / 2 - self._log_scale

    def _logpdf_at(self, u: Array) -> Array:
        return self._log_ratio(special.normal_quantile(np.ascontiguousarray(u)))

    def _draw(self, n: int, rng: np.random.Generator) -> Array:
        return special.normal_cdf(self._root @ rng.standard_normal((self.dim, n)))

    @classmethod
    def _estimate(cls, log_u: Array) -> Self:
        x = to_score(log_u, special.normal_quantile)
        start = np.corrcoef(x)
        if np.linalg.eigvalsh(start)[0] < 1e-12:
            raise ValueError(
                f"the ranks of {len(x)} columns in {x.shape[1]} rows give a singular correlation "
                "matrix: there are too few rows, or some columns fix another"
            )
        return cls(start)._climb(x)[0]

    def __repr__(self) -> str:
        return f"Gaussian(correlation={np.round(self.rho, 6).tolist()})"


class StudentT(Elliptical):
    """The copula of z/√(w/ν), for z ~ N(0, R) and one shared w ~ χ²(ν): extremes come together.

    `fit` chooses ν as well as R. It gives ν = 1000 when the tails are no heavier than Gaussian.

    >>> round(StudentT(0.7, df=4).tail_dependence.lower, 4)
    0.3907
    """

    def __init__(self, correlation: ArrayLike, df: float) -> None:
        self._df = as_number(df, "df")
        if self._df < 0.1:
            raise ValueError(f"df must be at least 0.1, not {df}")
        super().__init__(correlation)

    @classmethod
    def from_tau(cls, tau: float, df: float = 4) -> Self:
        """The member with ρ = sin(πτ/2)."""
        return cls(Gaussian.from_tau(tau).rho, df)

    @property
    def name(self) -> str:
        return "t"

    @property
    def df(self) -> float:
        """The degrees of freedom, ν."""
        return self._df

    @property
    def n_parameters(self) -> int:
        return super().n_parameters + 1

    @property
    def tail_dependence(self) -> Tails:
        """2 T_{ν+1}(−√((ν + 1)(1 − ρ)/(1 + ρ))) in both tails."""
        t = np.sqrt((self.df + 1) * (1 - self._matrix) / (1 + self._matrix))
        both = self._by_pair(2 * special.t_cdf(-t, self.df + 1))
        return Tails(both, both)

    def _law(self, known: int = 0) -> tuple[Callable[[Array], Array], Callable[[Array], Array]]:
        df = self.df + known
        return lambda x: student.cdf(x, df), lambda q: student.quantile(q, df)

    def _spread(self, white: Array) -> Array:
        return np.hypot(math.sqrt(self.df), _length(white)) / math.sqrt(self.df + len(white))

    def _log_beyond(self, distance: Array) -> Array:
        return log_t_kernel(distance, self.df, 0)

    def _distance(self, x: Array) -> Array:
        return _length(self._whitener @ x)

    def _log_ratio(self, x: Array) -> Array:
        df, p = self.df, self.dim
        constant = log_t_constant(df, p) - p * log_t_constant(df, 1) - self._log_scale
        return constant + log_t_kernel(self._distance(x), df, p) - log_t_kernel(x, df, 1).sum(0)

    def _draw(self, n: int, rng: np.random.Generator) -> Array:
        z = self._root @ rng.standard_normal((self.dim, n))
        return student.cdf(z / np.sqrt(rng.chisquare(self.df, n) / self.df), self.df)

    def _with(self, correlation: Array) -> Self:
        return type(self)(correlation, self.df)

    def _scatter(self, x: Array) -> Array:
        weights = (self.df + self.dim) / (self.df + self._distance(x) ** 2)
        return (x * weights) @ x.T / x.shape[1]

    @classmethod
    def _estimate(cls, log_u: Array) -> Self:
        start = Gaussian._estimate(log_u).correlation
        # The columns share their ranks, and t quantiles are dear: find each once.
        levels, places = np.unique(log_u.ravel(), return_inverse=True)

        def climb(log_df: float) -> tuple[Self, float]:
            copula = cls(start, math.exp(log_df))
            return copula._climb(copula._scores(levels)[places].reshape(log_u.shape))

        low, high = np.log(FITTED_DF)
        log_df = minimise_scalar(lambda s: -climb(s)[1], low, high, tolerance=1e-6).x
        if log_df < low + 1e-3:
            raise ValueError(f"no t copula fits: the best df would be below {FITTED_DF[0]}")
        return climb(high if log_df > high - 1e-3 else log_df)[0]

    def __repr__(self) -> str:
        return f"StudentT(correlation={np.round(self.rho, 6).tolist()}, df={self.df:g})"
