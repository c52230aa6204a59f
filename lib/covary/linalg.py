"""Square-root factors: making them, solving with them, and telling their rank.

A *factor* of a p × p covariance Σ is a p × r matrix F with FFᵀ = Σ. Those returned here have
exactly as many columns as Σ has rank, and are the lower Cholesky factor when that rank is p.

Rank is judged after dividing each variable by its *scale*, the size of the numbers from which it
was computed. A variance of 1e-30 is then real if it was given, and rounding error if it is what
remains of 1 - 1; and no decision depends on units.
"""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike

from covary.inputs import Array, as_matrix

EPSILON = float(np.finfo(float).eps)
# A standard deviation below this fraction of its scale is rounding error.
NEGLIGIBLE = 1e-13
# A triangular factor whose diagonal is above this fraction of the scale needs no closer look.
CLEAR = 1e-3
# How far a correlation may stray from a symmetric, possible value and count as rounding error.
SLACK = 1e-8
BLOCK = 48
# How many numbers are worked on at once: few enough to stay in the processor's cache.
AT_ONCE = 2**15


def row_norms(matrix: Array) -> Array:
    """The length of each row: for a factor, the standard deviations."""
    return np.sqrt(np.vecdot(matrix, matrix))


def divisor(scale: Array) -> Array:
    """`scale` with ones for zeros, so that dividing by it leaves a constant variable alone."""
    return np.where(scale > 0, scale, 1.0)


def solve_lower(lower: Array, right: Array) -> Array:
    """L⁻¹B for a lower triangular L, by substitution. B is a vector or a matrix."""
    size = len(lower)
    if size == 1:
        return right / lower[0, 0]
    if size <= BLOCK:
        if right.ndim == 2 and right.shape[1] > 4 * size:
            # With many columns, one matrix product is several times quicker.
            return whitener(lower) @ right
        # Reversed, the matrix is upper triangular, so the general solver exchanges no rows.
        return np.linalg.solve(lower[::-1, ::-1], right[::-1])[::-1].astype(float, order="C")
    half = size // 2
    top = solve_lower(lower[:half, :half], right[:half])
    bottom = solve_lower(lower[half:, half:], right[half:] - lower[half:, :half] @ top)
    return np.concatenate([top, bottom])


def whitener(lower: Array) -> Array:
    """L⁻¹, for a lower triangular L."""
    if len(lower) > BLOCK:
        return solve_lower(lower, np.eye(len(lower)))
    # For an upper triangular matrix the general routine exchanges no rows: it only substitutes.
    return np.asarray(np.linalg.solve(lower.T, np.eye(len(lower))).T, dtype=float)


def solve_upper(upper: Array, right: Array) -> Array:
    """U⁻¹B for an upper triangular U."""
    if len(upper) <= BLOCK:
        return np.asarray(np.linalg.solve(upper, right), dtype=float)
    return solve_lower(upper[::-1, ::-1].copy(), right[::-1].copy())[::-1].copy()


def log_determinant(lower: Array) -> float:
    """log |Σ| from its Cholesky factor. |Σ| itself soon leaves the range of a float."""
    return 2 * sum(map(math.log, lower.diagonal().tolist()))


def triangular(root: Array) -> Array:
    """The lower triangular L with LLᵀ = GGᵀ, by QR: forming GGᵀ would lose half the digits."""
    packed = np.linalg.qr(root.T, mode="raw")[0][:, : min(root.shape)]
    signed = packed * np.copysign(1.0, packed.diagonal())
    return (
        np.where(_triangle(*packed.shape), signed, 0.0) if len(root) <= BLOCK else np.tril(signed)
    )


@lru_cache(maxsize=64)
def _triangle(rows: int, columns: int) -> np.ndarray:
    return np.tri(rows, columns, dtype=bool)


def compress(root: Array, scale: Array | None = None) -> Array:
    """The factor of GGᵀ, for any G. Rows are their own scale unless one is given."""
    scale = row_norms(root) if scale is None else scale
    size = len(root)
    if root.shape[1] >= size:
        root = triangular(root)
        if np.count_nonzero(root.diagonal() > CLEAR * scale) == size:
            return root
    if not np.isfinite(scale).all():
        raise ValueError("a variance has grown too large for a float")
    root = np.where((row_norms(root) > NEGLIGIBLE * scale)[:, None], root, 0.0)
    _, spreads, directions = np.linalg.svd(root / divisor(scale)[:, None], full_matrices=False)
    real = spreads > NEGLIGIBLE
    return root if np.count_nonzero(real) == size else root @ directions[real].T


def rank(root: Array, scale: Array | None = None) -> int:
    """How many rows are linearly independent, whatever the units of each row."""
    return compress(root, scale).shape[1]


def factorise(cov: Array, scale: Array | None = None) -> Array:
    """The factor of a matrix that is known to be a covariance, but for rounding error."""
    scale = np.sqrt(np.abs(cov.diagonal())) if scale is None else scale
    lower = _clear_cholesky(cov, scale)
    if lower is not None:
        return lower
    factor = pivoted_cholesky(cov, scale)[0]
    return triangular(factor) if factor.shape[1] == len(cov) else factor


def _clear_cholesky(cov: Array, scale: Array, margin: float = CLEAR) -> Array | None:
    try:
        lower = np.asarray(np.linalg.cholesky(cov), dtype=float)
    except np.linalg.LinAlgError:
        return None
    return lower if np.count_nonzero(lower.diagonal() > margin * scale) == len(cov) else None


def pivoted_cholesky(cov: Array, scale: Array) -> tuple[Array, list[int]]:
    """Cholesky's method, taking next the variable with most variance left, until none has any.

    Returns the factor F and the variables in the order taken: F[order] is lower triangular.
    """
    size, unit = len(cov), divisor(scale)
    scaled = cov / unit / unit[:, None]
    left = scaled.diagonal().copy()
    # Entries of a covariance are squares, so they resolve only half the digits that a factor does.
    floor = (16 + 2 * size) * EPSILON
    live = left > floor
    columns = np.empty((size, size))
    order: list[int] = []
    for k in range(size):
        i = int(left.argmax())
        if left[i] <= floor:
            break
        columns[k] = live * (scaled[i] - columns[:k, i] @ columns[:k]) / np.sqrt(left[i])
        left -= columns[k] ** 2
        left[i], live[i] = 0.0, False
        order.append(i)
    return columns[: len(order)].T * unit[:, None], order


def as_covariance(
    value: ArrayLike, name: str = "cov", size: int | None = None
) -> tuple[Array, Array]:
    """A checked, exactly symmetric copy of a covariance matrix, and its factor."""
    cov = as_matrix(value, name, size, size)
    if cov.shape[0] != cov.shape[1]:
        raise ValueError(f"{name} must be a square matrix, but it has shape {np.shape(value)}")
    sd = np.sqrt(np.abs(cov.diagonal()))
    if np.count_nonzero(cov != cov.T):
        lopsided = np.abs(cov - cov.T) > SLACK * sd * sd[:, None]
        if lopsided.any():
            i, j = np.argwhere(lopsided)[0]
            raise ValueError(
                f"{name} is not symmetric: entry [{i}, {j}] is {cov[i, j]:.10g}, "
                f"but entry [{j}, {i}] is {cov[j, i]:.10g}"
            )
        cov = (cov + cov.T) / 2
    factor = _clear_cholesky(cov, sd)
    if factor is None:
        factor = factorise(cov, sd)
        if (np.abs(cov - factor @ factor.T) > SLACK * sd * sd[:, None]).any():
            raise ValueError(f"{name} is not positive semi-definite: {_why_impossible(cov, sd)}")
    return cov.copy(), factor


def _why_impossible(cov: Array, sd: Array) -> str:
    if cov.diagonal().min() < 0:
        k = cov.diagonal().argmin()
        return f"its diagonal entry [{k}, {k}] is {cov[k, k]:.4g}, and cannot be negative"
    correlation = cov / divisor(sd) / divisor(sd)[:, None]
    excess = np.abs(cov) > (1 + SLACK) * sd * sd[:, None]
    if excess.any():
        i, j = np.argwhere(excess)[0]
        if sd[i] == 0 or sd[j] == 0:
            return f"entry [{i}, {j}] is {cov[i, j]:.4g}, but one of those variables is constant"
        return (
            f"entry [{i}, {j}] makes a correlation of {correlation[i, j]:.10g}, "
            "which lies outside [-1, 1]"
        )
    which = "the correlations"
    if len(cov) == 3:
        which += " {:.4g}, {:.4g} and {:.4g}".format(*correlation[np.triu_indices(3, 1)])
    return (
        f"{which} cannot hold together, for their matrix has the negative eigenvalue "
        f"{np.linalg.eigvalsh(correlation)[0]:.4g}"
    )


def centre(data: Array) -> tuple[Array, Array]:
    """The mean of the rows, and the rows less that mean. A constant column becomes exactly 0."""
    # Taking off the first row first keeps a large offset out of the sum.
    deviations = np.subtract(data, data[0], order="F")
    shift = deviations.sum(axis=0) / len(data)
    deviations -= shift
    return data[0] + shift, deviations


def _blocks(data: Array) -> Iterator[tuple[slice, Array]]:
    """Some hundreds or thousands of rows at a time, each block with one row for each variable."""
    n, p = data.shape
    step = max(AT_ONCE // p, 4 * p)
    for start in range(0, n, step):
        rows = slice(start, start + step)
        # NumPy's loops are quick along a long axis, so few variables are each laid out in a line.
        yield rows, np.ascontiguousarray(data[rows].T) if p < 8 else data[rows].T


def squared_distances(points: Array, laws: Sequence[tuple[Array, Array]]) -> Array:
    """|L⁻¹(x - μ)|², shape (k, n), for each of k pairs (μ, L) and each of n rows x."""
    if len(points) <= 4 * points.shape[1]:
        whitened = (solve_lower(lower, (points - mean).T) for mean, lower in laws)
        return np.array([np.einsum("ij,ij->j", z, z) for z in whitened])
    squares = np.empty((len(laws), len(points)))
    whiteners = [(mean[:, None], whitener(lower)) for mean, lower in laws]
    for rows, block in _blocks(points):
        for j, (mean, undo) in enumerate(whiteners):
            z = undo @ (block - mean)
            np.einsum("ij,ij->j", z, z, out=squares[j, rows])
    return squares


def _scatter(data: Array) -> tuple[Array, Array]:
    if data.size <= AT_ONCE:
        mean, deviations = centre(data)
        return mean, deviations.T @ deviations
    # One pass serves: measured from the mean of a sample of the rows, little is left to cancel.
    n, p = data.shape
    origin = centre(data[:: n // 500 + 1])[0]
    total, scatter = np.zeros(p), np.zeros((p, p))
    for _, block in _blocks(data):
        deviations = block - origin[:, None]
        total += deviations @ np.ones(block.shape[1])
        scatter += deviations @ deviations.T
    return origin + total / n, scatter - np.outer(total, total) / n


def data_scale(mean: Array, sd: Array) -> Array:
    """The scale of measured variables: values far from 0 were rounded before they were centred."""
    return sd + np.abs(mean) * (4 * EPSILON / NEGLIGIBLE)


def pooled_factor(groups: Sequence[Array]) -> tuple[list[Array], Array, Array]:
    """Each group's mean, the factor of their summed scatter about those means, and its scale."""
    mean, scatter = _scatter(groups[0])
    means, offset = [mean], mean * len(groups[0]) ** 0.5
    for group in groups[1:]:
        mean, more = _scatter(group)
        means.append(mean)
        scatter += more
        offset = np.hypot(offset, mean * len(group) ** 0.5)
    scale = data_scale(offset, np.sqrt(scatter.diagonal()))
    # The quick route squares the condition number, so it serves only far from collinearity.
    factor = _clear_cholesky(scatter, scale, margin=0.03)
    if factor is None:
        factor = compress(np.concatenate([centre(group)[1] for group in groups]).T, scale)
    return means, factor, scale


def scatter_factor(data: Array) -> tuple[Array, Array]:
    """The mean of n × p data, and the factor of the scatter matrix ∑(xᵢ - x̄)(xᵢ - x̄)ᵀ."""
    (mean,), factor, _ = pooled_factor([data])
    return mean, factor
