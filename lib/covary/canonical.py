"""Correlation among several variables: partial, multiple and canonical."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from covary import conditioning, inputs, linalg
from covary.inputs import Array
from covary.messages import msg
from covary.results import Result, Summary, Text, labels
from covary.samples import matrix_in_order, why_singular


def _factor(**blocks: Array) -> tuple[Array, Array]:
    """The factor of the sample covariance of blocks of columns side by side, and their scales."""
    (first, n), *others = ((name, len(block)) for name, block in blocks.items())
    for name, rows in others:
        if rows != n:
            raise ValueError(f"{first} has {n} rows, but {name} has {rows}")
    mean, scatter = linalg.scatter_factor(np.concatenate(list(blocks.values()), axis=1))
    factor = scatter / (n - 1) ** 0.5
    return factor, linalg.data_scale(mean, linalg.row_norms(factor))


def partial_correlation(x: ArrayLike, y: ArrayLike, controls: ArrayLike) -> float:
    """The correlation of what is left of x and of y, once each is regressed on the controls.

    x and y have shape (n,), and `controls` (n,) or (n, k).

    >>> round(partial_correlation([1, 3, 2, 5, 4], [2, 1, 5, 4, 8], [1, 2, 3, 4, 5]), 4)
    -0.9623
    """
    factor, scale = _factor(
        x=inputs.as_data(x, "x", columns=1, min_rows=3),
        y=inputs.as_data(y, "y", columns=1),
        controls=inputs.as_data(controls, "controls"),
    )
    slopes, left = conditioning.regress(factor[2:], factor[:2], scale[2:])
    sd = linalg.row_norms(left)
    rounding = linalg.NEGLIGIBLE * (scale[:2] + np.abs(slopes) @ scale[2:])
    for i, name in enumerate("xy"):
        if not factor[i].any():
            raise ValueError(f"{name} is constant, so it has no correlation")
        if sd[i] <= rounding[i]:
            raise ValueError(f"{name} is fully determined by the controls: nothing of it is left")
    return float(np.clip((left[0] / sd[0]) @ (left[1] / sd[1]), -1, 1))


def partial_correlations(cov: ArrayLike) -> Array:
    """-Λᵢⱼ/√(ΛᵢᵢΛⱼⱼ): each pair's correlation given all the rest, from Σ = Λ⁻¹ of shape (p, p).

    >>> partial_correlations([[2, 1, 1], [1, 2, 1], [1, 1, 1]]).round(4)[2].tolist()
    [0.5774, 0.5774, 1.0]
    """
    factor = linalg.as_covariance(cov)[1]
    _require_independent(factor, linalg.row_norms(factor), cov, "cov")
    root = linalg.whitener(factor).T
    root = root / linalg.row_norms(root)[:, None]
    partial = 0.0 - root @ root.T
    np.fill_diagonal(partial, 1.0)
    return partial


def _require_independent(root: Array, scale: Array, given: object, name: str) -> Array:
    """The Cholesky factor for these rows of a factor, or an error that names a redundant one."""
    lower = linalg.compress(root, scale)
    if lower.shape[1] < len(root):
        names = labels(inputs.column_names(given), len(root), "column ")
        raise ValueError(f"in {name}, {why_singular(root, scale, names)}")
    return lower


@dataclass(frozen=True, repr=False, eq=False)
class Canonical(Result):
    """`correlations`, largest first, and their weights: one column of each for a pair.

    Each variate, such as X @ x_weights[:, 0], has variance 1.
    """

    correlations: Array
    x_weights: Array
    y_weights: Array
    names: tuple[str, ...]

    def summary(self) -> Summary:
        weights = zip(self.names, np.concatenate([self.x_weights, self.y_weights]), strict=True)
        pairs = [str(k + 1) for k in range(len(self.correlations))]
        rows: list[tuple[Text, Array]] = [(msg("correlation"), self.correlations), *weights]
        return Summary(msg("Canonical correlations and weights"), pairs, rows)


def _canonical(factor: Array, scale: Array, p: int, X: object, Y: object) -> Canonical:
    x_root = _require_independent(factor[:p], scale[:p], X, "X")
    y_root = _require_independent(factor[p:], scale[p:], Y, "Y")
    # Whiten each block, take the SVD of the cross-covariance, and map its vectors back.
    cross = linalg.solve_lower(x_root, factor[:p]) @ linalg.solve_lower(y_root, factor[p:]).T
    u, correlations, vt = np.linalg.svd(cross, full_matrices=False)
    a, b = linalg.solve_upper(x_root.T, u), linalg.solve_upper(y_root.T, vt.T)
    # A pair's sign is free. We make its largest weight in X, in standard units, positive.
    largest = np.abs(a * linalg.row_norms(x_root)[:, None]).argmax(axis=0)
    signs = np.sign(a[largest, np.arange(len(largest))])
    names = labels(inputs.column_names(X), p) + labels(inputs.column_names(Y), len(b), "y")
    return Canonical(correlations.clip(max=1), a * signs, b * signs, names)


def canonical_correlation(X: ArrayLike, Y: ArrayLike) -> Canonical:
    """The pairs (a, b) that make Corr(Xa, Yb) largest, each uncorrelated with those before.

    X has shape (n, p) and Y (n, q); there are min(p, q) pairs.

    >>> canonical_correlation([[1, 0], [2, 1], [3, 0], [4, 2]], [1, 3, 2, 4]).correlations.round(4)
    array([0.9695])
    """
    x, y = inputs.as_data(X, "X"), inputs.as_data(Y, "Y")
    if len(x) <= x.shape[1] + y.shape[1]:
        raise ValueError(
            f"{len(x)} rows are too few for {x.shape[1]} + {y.shape[1]} variables: "
            "some combinations would agree perfectly, whatever the data"
        )
    return _canonical(*_factor(X=x, Y=y), x.shape[1], X, Y)


def canonical_from_covariance(cov_xx: ArrayLike, cov_yy: ArrayLike, cov_xy: ArrayLike) -> Canonical:
    """Canonical correlations from covariances, of shapes (p, p), (q, q) and (p, q).

    >>> canonical_from_covariance(4, 9, 3).correlations.round(4).tolist()
    [0.5]
    """
    xx, yy = inputs.as_matrix(cov_xx, "cov_xx"), inputs.as_matrix(cov_yy, "cov_yy")
    xx, yy = linalg.as_covariance(xx, "cov_xx")[0], linalg.as_covariance(yy, "cov_yy")[0]
    names = inputs.column_names(cov_xx), inputs.column_names(cov_yy)
    cov_xy = matrix_in_order(cov_xy, *names, "cov_xy")
    xy = inputs.as_matrix(cov_xy, "cov_xy", len(xx), len(yy))
    factor = linalg.as_covariance(np.block([[xx, xy], [xy.T, yy]]), "the joint covariance")[1]
    return _canonical(factor, linalg.row_norms(factor), len(xx), cov_xx, cov_yy)


def multiple_correlation(y: ArrayLike, X: ArrayLike) -> float:
    """R, the largest correlation of y, shape (n,), with any combination of X's columns, (n, k).

    >>> round(multiple_correlation([1, 3, 2, 4], [[1, 0], [2, 1], [3, 0], [4, 2]]), 4)
    0.9695
    """
    y = inputs.as_vector(y, "y", len(inputs.as_data(X, "X")))
    if y.min() == y.max():
        raise ValueError("y is constant, so it has no correlation")
    return float(canonical_correlation(X, y).correlations[0])
