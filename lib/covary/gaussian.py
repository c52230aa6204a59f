"""The multivariate normal distribution, and the operations that keep it normal."""

import math
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from covary import conditioning, inputs, linalg
from covary.conditioning import LOG_2PI
from covary.ellipse import Ellipse
from covary.inputs import Array, Seed, as_matrix, as_vector, frozen


class Gaussian:
    """N(μ, Σ): the law of x = μ + Fz, where z ~ N(0, I) and FFᵀ = Σ.

    `mean` has shape (p,) and `cov` (p, p); in one dimension both may be plain numbers, the second
    a variance. Σ may be singular. `factor` is F, of shape (p, rank): the lower Cholesky factor
    when Σ has full rank. Every operation works on F and returns a new Gaussian.

    >>> Gaussian([1, -1], [[2, 0.8], [0.8, 1]]).condition({1: 0.0})
    Gaussian(mean=[1.8], cov=[[1.36]])
    """

    mean: Array
    factor: Array
    __array_ufunc__ = None  # So that array + Gaussian is left to __radd__.

    def __init__(self, mean: ArrayLike, cov: ArrayLike) -> None:
        mean = as_vector(mean, "mean")
        cov, factor = linalg.as_covariance(cov, "cov", len(mean))
        self._keep(mean=mean.copy(), cov=cov, factor=factor)

    def _keep(self, **arrays: Array) -> "Gaussian":
        for array in arrays.values():
            array.setflags(write=False)
        self.__dict__.update(arrays)
        return self

    def __setattr__(self, name: str, value: Any) -> None:
        raise AttributeError("a Gaussian cannot be changed: make a new one")

    @classmethod
    def unchecked(cls, mean: Array, factor: Array) -> "Gaussian":
        """Adopt, with no check or copy, a mean and a factor that `covary.linalg` produced."""
        return object.__new__(cls)._keep(mean=mean, factor=factor)

    @classmethod
    def from_factor(cls, mean: ArrayLike, factor: ArrayLike) -> "Gaussian":
        """The law of μ + Gz, which is N(μ, GGᵀ), for any G of shape (p, k).

        >>> Gaussian.from_factor([0, 0], [[1], [2]])
        Gaussian(mean=[0, 0], cov=[[1, 2], [2, 4]])
        """
        mean = as_vector(mean, "mean").copy()
        return cls.unchecked(mean, linalg.compress(as_matrix(factor, "factor", len(mean))))

    @classmethod
    def from_precision(cls, mean: ArrayLike, precision: ArrayLike) -> "Gaussian":
        """N(μ, Λ⁻¹), for a positive definite Λ of shape (p, p).

        >>> Gaussian.from_precision(0, 4)
        Gaussian(mean=[0], cov=[[0.25]])
        """
        mean = as_vector(mean, "mean").copy()
        precision, root = linalg.as_covariance(precision, "precision", len(mean))
        if root.shape[1] < len(mean):
            raise ValueError("precision is singular: some direction would have infinite variance")
        factor = linalg.triangular(linalg.whitener(root).T)
        return cls.unchecked(mean, factor)._keep(precision=precision)

    @classmethod
    def fit(cls, data: ArrayLike, ddof: int = 0) -> "Gaussian":
        """μ = x̄ and Σ = ∑(xᵢ - x̄)(xᵢ - x̄)ᵀ/(n - ddof), from data of shape (n, p).

        The default is maximum likelihood; `ddof=1` gives the unbiased covariance.

        >>> Gaussian.fit([1, 2, 3], ddof=1)
        Gaussian(mean=[2], cov=[[1]])
        """
        ddof = inputs.as_count(ddof, "ddof")
        data = inputs.as_data(data, min_rows=ddof + 1)
        mean, factor = linalg.scatter_factor(data)
        return cls.unchecked(mean, factor / math.sqrt(len(data) - ddof))

    @property
    def dim(self) -> int:
        """p, the number of variables."""
        return len(self.mean)

    @property
    def rank(self) -> int:
        """The rank of Σ: the dimension of the flat on which x lives."""
        return self.factor.shape[1]

    @cached_property
    def cov(self) -> Array:
        """Σ = FFᵀ, shape (p, p)."""
        return frozen(self.factor @ self.factor.T)

    @cached_property
    def sd(self) -> Array:
        """The standard deviations σᵢ = √Σᵢᵢ, shape (p,)."""
        return frozen(linalg.row_norms(self.factor))

    @cached_property
    def correlation(self) -> Array:
        """Σᵢⱼ/(σᵢσⱼ), shape (p, p)."""
        if not self.sd.all():
            raise ValueError(f"variable {self.sd.argmin()} is constant, so it has no correlations")
        correlation = np.clip(self.cov / (self.sd * self.sd[:, None]), -1, 1)
        np.fill_diagonal(correlation, 1.0)
        return frozen(correlation)

    @cached_property
    def precision(self) -> Array:
        """Λ = Σ⁻¹, shape (p, p)."""
        self._cholesky("precision matrix")
        whitener = self._whitening[0]
        return frozen(whitener.T @ whitener)

    @cached_property
    def _whitening(self) -> tuple[Array, float]:
        """F⁻¹ and log |F|. They are kept, since a filter meets the same noise at every step."""
        return linalg.whitener(self.factor), linalg.log_determinant(self.factor) / 2

    def _cholesky(self, wanted: str) -> Array:
        if self.rank < self.dim:
            raise ValueError(
                f"this Gaussian has no {wanted}: its covariance is singular, with rank {self.rank} "
                f"in {self.dim} dimensions. Take a marginal that leaves out redundant variables"
            )
        return self.factor

    def mahalanobis(self, x: ArrayLike) -> Any:
        """The distance d, where d² = (x - μ)ᵀΣ⁻¹(x - μ). Shapes are as for `logpdf`.

        >>> Gaussian([0, 0], [[4, 0], [0, 1]]).mahalanobis([6, 4])
        5.0
        """
        points, shape = inputs.as_points(x, "x", self.dim)
        law = self.mean, self._cholesky("Mahalanobis distance")
        distances = np.sqrt(linalg.squared_distances(points, [law]))
        return distances.reshape(shape) if shape else distances.item()

    def logpdf(self, x: ArrayLike) -> Any:
        """log f(x) = -(p log 2π + log|Σ| + d²)/2.

        One point, shape (p,), gives a float; points of shape (..., p) give an array (...).

        >>> round(Gaussian(0, 1).logpdf(0), 4)
        -0.9189
        """
        points, shape = inputs.as_points(x, "x", self.dim)
        log_f = log_densities([self], points)
        return log_f.reshape(shape) if shape else log_f.item()

    def pdf(self, x: ArrayLike) -> Any:
        """The density f(x). Shapes are as for `logpdf`, which is safer in many dimensions.

        >>> Gaussian(0, 1).pdf([0, 1]).round(4).tolist()
        [0.3989, 0.242]
        """
        density = np.exp(self.logpdf(x))
        return density if density.ndim else float(density)

    def sample(self, n: int, rng: Seed = None) -> Array:
        """n draws of μ + Fz, shape (n, p).

        >>> Gaussian([0, 0], [[1, 1], [1, 1]]).sample(3, rng=0).shape
        (3, 2)
        """
        z = inputs.as_rng(rng).standard_normal((inputs.as_count(n, "n"), self.dim))
        root = self.factor
        if self.rank < self.dim:
            # A singular Σ has many factors. The symmetric root of its correlations is unique, so
            # a seed gives the same draws on every machine, and they move smoothly with Σ.
            scaled = root / linalg.divisor(self.sd)[:, None]
            left, _, right = np.linalg.svd(scaled, full_matrices=False)
            root = root @ right.T @ left.T
        draws = z @ root.T
        draws += self.mean
        return draws

    def ellipse(self, level: float = 0.95) -> Ellipse:
        """The contour that holds probability `level`, d² = -2 log(1 - level), for p = 2.

        >>> Gaussian([0, 0], [[2, 0.8], [0.8, 1]]).ellipse(0.95)
        Ellipse(centre=(0, 0), semi_major=3.8262, semi_minor=1.8262, angle_degrees=29.00)
        """
        if self.dim != 2:
            raise ValueError(f"an ellipse needs 2 variables, but this Gaussian has {self.dim}")
        radius = math.sqrt(-2 * math.log1p(-inputs.as_probability(level, "level")))
        return Ellipse.contour(self.mean, self.factor, radius)

    def affine(
        self, A: ArrayLike, b: ArrayLike | None = None, noise: "Noise | None" = None
    ) -> "Gaussian":
        """Ax + b ~ N(Aμ + b, AΣAᵀ), for A of shape (m, p) and b of shape (m,).

        An independent `noise`, given as for `observe`, is added to the result.

        >>> Gaussian([1, -1], [[2, 0.8], [0.8, 1]]).affine([0.5, 0.5], 3)
        Gaussian(mean=[3], cov=[[1.15]])
        """
        A = as_matrix(A, "A", columns=self.dim)
        mean, scale = A @ self.mean + _offset(b, len(A)), np.abs(A) @ linalg.row_norms(self.factor)
        if not math.isfinite(mean.sum() + scale @ scale):
            raise ValueError("the mean or the variance of Ax + b is too large for a float")
        e = None if noise is None else as_noise(noise, "noise", len(A))
        if e is not None and e.rank == e.dim:
            root = np.concatenate([A @ self.factor, e.factor], axis=1)
            return Gaussian.unchecked(mean + e.mean, linalg.triangular(root))
        factor = linalg.compress(A @ self.factor, scale)
        if factor.shape[1] < len(A):
            # With no variance to hide it, rounding error would make a true 0 look impossible.
            mean[np.abs(mean) <= 4 * linalg.EPSILON * (np.abs(A) @ np.abs(self.mean))] = 0
        image = Gaussian.unchecked(mean, factor)
        return image if e is None else image + e

    def __add__(self, other: "Gaussian | ArrayLike") -> "Gaussian":
        """The sum of *independent* vectors, N(μ₁ + μ₂, Σ₁ + Σ₂), or a shift by a constant.

        >>> Gaussian(1, 2) + Gaussian(3, 4)
        Gaussian(mean=[4], cov=[[6]])
        """
        if not isinstance(other, Gaussian):
            return Gaussian.unchecked(self.mean + _offset(other, self.dim), self.factor)
        _require_same_dim(self, other)
        root = np.concatenate([self.factor, other.factor], axis=1)
        tidy = linalg.triangular if self.dim in (self.rank, other.rank) else linalg.compress
        return Gaussian.unchecked(self.mean + other.mean, tidy(root))

    __radd__ = __add__

    def marginal(self, indices: int | Iterable[int]) -> "Gaussian":
        """x_a ~ N(μ_a, Σ_aa), for the variables at `indices`, in that order.

        >>> Gaussian([1, -1], [[2, 0.8], [0.8, 1]]).marginal([1])
        Gaussian(mean=[-1], cov=[[1]])
        """
        kept = inputs.as_indices(indices, "indices", self.dim)
        if not kept:
            raise ValueError("indices is empty: a marginal keeps at least one variable")
        tidy = linalg.triangular if self.rank == self.dim else linalg.compress
        return Gaussian.unchecked(self.mean[kept], tidy(self.factor[kept]))

    def condition(self, given: Mapping[int, float]) -> "Gaussian":
        """x_b | x_a ~ N(μ_b + Σ_ba Σ_aa⁻¹(x_a - μ_a), Σ_bb - Σ_ba Σ_aa⁻¹ Σ_ab).

        `given` maps positions to values. The other variables remain, in their order.

        >>> Gaussian([0, 0], [[4, 3], [3, 9]]).condition({1: 1.5})
        Gaussian(mean=[0.5], cov=[[3]])
        """
        if not isinstance(given, Mapping):
            raise ValueError("given must map positions to values, as in {1: 2.5}")
        if not given:
            return self
        a = inputs.as_indices(given, "given", self.dim)
        b = sorted(set(range(self.dim)) - set(a))
        if not b:
            raise ValueError("given fixes every variable, so none is left to have a distribution")
        values = as_vector(list(given.values()), "given", len(a))
        surprise = values - self.mean[a]
        if self.rank == self.dim:
            # With x_a first the factor is triangular: x_a fixes the first k of the z's, and the
            # rest stay free.
            k, lower = len(a), linalg.triangular(self.factor[a + b])
            shift = lower[k:, :k] @ linalg.solve_lower(lower[:k, :k], surprise)
            return Gaussian.unchecked(self.mean[b] + shift, lower[k:, k:])
        size = np.abs(values) + np.abs(self.mean[a])
        conditioning.require_possible(self.marginal(a).factor, surprise, size, "the values given")
        slopes, factor = conditioning.regress(self.factor[a], self.factor[b])
        return Gaussian.unchecked(self.mean[b] + slopes @ surprise, factor)

    def joint(self, A: ArrayLike, noise: "Noise", b: ArrayLike | None = None) -> "Gaussian":
        """The law of (x, y), where y = Ax + b + e. The arguments are as for `observe`.

        >>> Gaussian(0, 1).joint(2, noise=1)
        Gaussian(mean=[0, 0], cov=[[1, 2], [2, 5]])
        """
        A = as_matrix(A, "A", columns=self.dim)
        e, p, m = as_noise(noise, "noise", len(A)), self.dim, len(A)
        root = np.block([[self.factor, np.zeros((p, e.rank))], [A @ self.factor, e.factor]])
        mean = np.concatenate([self.mean, A @ self.mean + _offset(b, m) + e.mean])
        if root.shape[1] < p + m:
            root = linalg.compress(root, np.concatenate([self.sd, np.abs(A) @ self.sd + e.sd]))
        return Gaussian.unchecked(mean, root)

    def observe(
        self, A: ArrayLike, y: ArrayLike, noise: "Noise", b: ArrayLike | None = None
    ) -> "Gaussian":
        """x given y = Ax + b + e, where e ~ N(0, R) is independent of x.

        The result is N(μ + K(y - Aμ - b), Σ - KAΣ), with gain K = ΣAᵀ(AΣAᵀ + R)⁻¹. A has shape
        (m, p) and y (m,). `noise` is R: a matrix, m variances, or one variance for all.

        >>> Gaussian(0, 4).observe(1, y=5, noise=1)
        Gaussian(mean=[4], cov=[[0.8]])
        """
        return self.update(A, y, noise, b)[0]

    def update(
        self, A: ArrayLike, y: ArrayLike, noise: "Noise", b: ArrayLike | None = None
    ) -> "tuple[Gaussian, float | None]":
        """`observe`, with the log evidence log N(y; Aμ + b, AΣAᵀ + R), or None if that is singular.

        >>> round(Gaussian(0, 0.5).update(1, y=0, noise=0.5)[1], 4)
        -0.9189
        """
        A = as_matrix(A, "A", columns=self.dim)
        y, offset = as_vector(y, "y", len(A)), _offset(b, len(A))
        surprise, design = y - offset - A @ self.mean, A @ self.factor
        sd = _independent_sd(noise, len(A))
        if sd is not None:
            design, surprise, log_volume = design / sd[:, None], surprise / sd, np.log(sd).sum()
        else:
            e = as_noise(noise, "noise", len(A))
            if e.rank < e.dim:
                return self._update_exactly(A, y, e + offset)
            whitener, log_volume = e._whitening
            design, surprise = whitener @ design, whitener @ (surprise - e.mean)
        shift, factor, log_density = conditioning.absorb(self.factor, design, surprise)
        return Gaussian.unchecked(self.mean + shift, factor), float(log_density - log_volume)

    def _update_exactly(self, A: Array, y: Array, e: "Gaussian") -> "tuple[Gaussian, float | None]":
        """Noise that is singular cannot be whitened, so condition the pair (x, y) instead."""
        forecast = self.affine(A) + e
        size = np.abs(y) + np.abs(A) @ np.abs(self.mean) + np.abs(e.mean)
        conditioning.require_possible(forecast.factor, y - forecast.mean, size, "y")
        gain, factor = self.reverse(A, e)
        log_evidence = forecast.logpdf(y[None]).item() if forecast.rank == len(y) else None
        return Gaussian.unchecked(self.mean + gain @ (y - forecast.mean), factor), log_evidence

    def reverse(self, A: ArrayLike, noise: "Noise") -> tuple[Array, Array]:
        """Turn y = Ax + e round into x = μ + K(y - E y) + r: the gain K and the factor of r.

        K = ΣAᵀ(AΣAᵀ + R)⁻¹ has shape (p, m). Neither depends on the value of y.

        >>> gain, factor = Gaussian(0, 4).reverse(1, noise=1)
        >>> gain.round(4).tolist()
        [[0.8]]
        """
        A = as_matrix(A, "A", columns=self.dim)
        e = as_noise(noise, "noise", len(A))
        return conditioning.regress(
            np.concatenate([A @ self.factor, e.factor], axis=1),
            np.concatenate([self.factor, np.zeros((self.dim, e.rank))], axis=1),
            np.abs(A) @ self.sd + e.sd,
        )

    def __repr__(self) -> str:
        if self.dim > 8:
            return f"Gaussian(dim={self.dim}, rank={self.rank})"
        # Rounding error differs from machine to machine, so it is shown as the 0 that it is.
        mean = np.where(np.abs(self.mean) > 1e-12 * self.sd, self.mean, 0)
        cov = np.where(np.abs(self.cov) > 1e-12 * self.sd * self.sd[:, None], self.cov, 0)
        cells = [[f"{entry:.5g}" for entry in row] for row in (mean, *cov)]
        top, *rows = (f"[{', '.join(row)}]" for row in cells)
        if self.dim <= 2:
            return f"Gaussian(mean={top}, cov=[{', '.join(rows)}])"
        width = max(len(cell) for row in cells[1:] for cell in row)
        rows = [f"[{', '.join(cell.rjust(width) for cell in row)}]" for row in cells[1:]]
        return f"Gaussian(mean={top},\n{'cov=[':>14}" + f",\n{'':14}".join(rows) + "])"


Noise = Gaussian | ArrayLike


def log_densities(laws: Sequence[Gaussian], points: Array) -> Array:
    """log f(x), shape (k, n), under each of k laws, for checked points of shape (n, p)."""
    terms = linalg.squared_distances(points, [(g.mean, g._cholesky("density")) for g in laws])
    for row, g in zip(terms, laws, strict=True):
        row += g.dim * LOG_2PI + linalg.log_determinant(g.factor)
    terms *= -0.5
    return terms


class Product(NamedTuple):
    """A product of two densities: its shape, and the log of its total mass."""

    gaussian: Gaussian
    log_mass: float


def product(g: Gaussian, h: Gaussian) -> Product:
    """N(x; μ₁, Σ₁) N(x; μ₂, Σ₂) = N(μ₁; μ₂, Σ₁ + Σ₂) N(x; m, V), where V⁻¹ = Σ₁⁻¹ + Σ₂⁻¹.

    To multiply by the second density is to observe x + e = μ₂, with Cov(e) = Σ₂.

    >>> shape, log_mass = product(Gaussian(0, 1), Gaussian(2, 1))
    >>> shape, round(math.exp(log_mass), 6)
    (Gaussian(mean=[1], cov=[[0.5]]), 0.103777)
    """
    _require_same_dim(g, h)
    shape, log_mass = g.update(np.eye(g.dim), h.mean, h + -h.mean)
    if log_mass is None:
        raise ValueError("the product has infinite mass: both are singular in the same direction")
    return Product(shape, log_mass)


def as_noise(noise: Noise, name: str, size: int) -> Gaussian:
    """The law of a noise, from one variance, `size` variances, a covariance or a Gaussian."""
    if isinstance(noise, Gaussian):
        if noise.dim != size:
            raise ValueError(f"{name} must have dimension {size}, but it has {noise.dim}")
        return noise
    cov = inputs.as_array(noise, name)
    if cov.ndim < 2:
        cov = np.eye(size) * (as_vector(cov, name, size) if cov.ndim else cov)
    cov, factor = linalg.as_covariance(cov, name, size)
    return Gaussian.unchecked(np.zeros(size), factor)._keep(cov=cov)


def _independent_sd(noise: Noise, size: int) -> Array | None:
    """The standard deviations, if `noise` is positive variances: these need no m × m matrix."""
    if isinstance(noise, Gaussian):
        return None
    variances = inputs.as_array(noise, "noise")
    if variances.shape not in ((), (size,)) or variances.min() <= 0:
        return None
    return np.sqrt(np.full(size, variances))


def _offset(b: ArrayLike | None, size: int) -> Array | float:
    if b is None:
        return 0.0
    return inputs.as_number(b, "b") if np.isscalar(b) else as_vector(b, "b", size)


def _require_same_dim(g: Gaussian, h: Gaussian) -> None:
    if not (isinstance(g, Gaussian) and isinstance(h, Gaussian)):
        raise ValueError("both arguments must be Gaussians")
    if g.dim != h.dim:
        raise ValueError(f"the Gaussians differ in dimension: {g.dim} and {h.dim}")
