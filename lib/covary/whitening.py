"""Matrices that turn a covariance into the identity."""

from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from covary import linalg
from covary.inputs import Array


def whitener(cov: ArrayLike, method: Literal["pca", "zca", "cholesky"] = "zca") -> Array:
    """A matrix W with WΣWᵀ = I, for a positive definite Σ = U diag(λ) Uᵀ = LLᵀ of shape (p, p).

    "pca" is diag(λ)^(-1/2) Uᵀ, largest λ first; "zca" is the symmetric Σ^(-1/2); and "cholesky" is
    L⁻¹. For data in rows, the whitened data is (data - mean) @ W.T.

    >>> whitener([[4, 0], [0, 25]]).round(4).tolist()
    [[0.5, 0.0], [0.0, 0.2]]
    """
    if method not in ("pca", "zca", "cholesky"):
        raise ValueError(f"method must be 'pca', 'zca' or 'cholesky', but it is {method!r}")
    cov, lower = linalg.as_covariance(cov)
    if lower.shape[1] < len(lower):
        raise ValueError("cov is singular: a direction with no variance cannot be scaled to have 1")
    if method == "cholesky":
        return linalg.whitener(lower)
    # If L = U diag(√λ) Vᵀ, the other two are rotations of L⁻¹. Built so, they whiten exactly even
    # when the units differ enormously. The SVD keeps its small values if the large ones come first.
    order = np.argsort(-cov.diagonal(), kind="stable")
    lower, back = linalg.triangular(lower[order]), order.argsort()
    undo = linalg.whitener(lower)[:, back]
    u, _, vt = np.linalg.svd(lower)
    u = u[back]
    if method == "zca":
        return u @ vt @ undo
    signs = np.sign(u[np.abs(u).argmax(axis=0), np.arange(len(u))])
    return signs[:, None] * vt @ undo
