"""Quick, hard groupings of rows, from which EM starts."""

import numpy as np

from covary import linalg
from covary.inputs import Array


def k_means(points: Array, k: int, rng: np.random.Generator, rounds: int = 10) -> np.ndarray:
    """A label in range(k) for each of the (n, p) points; equal groupings get equal labels.

    Centres start far apart (Arthur and Vassilvitskii, 2007), then move to their groups' means.

    >>> k_means(np.array([[0.0], [1], [10], [11]]), 2, np.random.default_rng(0)).tolist()
    [0, 0, 1, 1]
    """
    x = points.T
    centres, nearest = np.empty((k, len(x))), np.ones(len(points))
    for j in range(k):
        total = nearest.cumsum()
        if total[-1] == 0:
            raise ValueError(f"data has only {j} different rows, too few for {k} groups")
        centres[j] = points[total.searchsorted(rng.random() * total[-1], side="right")]
        apart = x - centres[j][:, None]
        squares = np.einsum("ij,ij->j", apart, apart)
        nearest = np.minimum(nearest, squares) if j else squares
    for _ in range(rounds):
        closeness = centres @ x - np.vecdot(centres, centres)[:, None] / 2
        members = closeness == closeness.max(axis=0)
        moved = members @ points / np.maximum(members.sum(axis=1), 1)[:, None]
        if np.array_equal(moved, centres):
            break
        centres = moved
    return members[np.argsort(members.argmax(axis=1))].argmax(axis=0)


def varied_groups(points: Array, k: int, tries: int, rng: np.random.Generator) -> list[np.ndarray]:
    """The different groupings that `tries` runs of k-means find among standardised points.

    Every third run is on whitened points, since standardising can hide groups that lie side by
    side along a strong correlation.

    >>> len(varied_groups(np.array([[-1.1], [-0.9], [0.9], [1.1]]), 2, 5, np.random.default_rng(0)))
    1
    """
    factor = linalg.scatter_factor(points)[1]
    full_rank = factor.shape[1] == points.shape[1]
    white = linalg.solve_lower(factor, points.T).T if full_rank else points
    found = (k_means(white if i % 3 == 2 else points, k, rng) for i in range(tries))
    return list({labels.tobytes(): labels for labels in found}.values())


def random_groups(points: Array, k: int, rng: np.random.Generator) -> np.ndarray:
    """Label each of the (n, p) points by the nearest of k of them, picked at random.

    Unlike k-means, this often cuts one tight cluster in two.

    >>> sorted(random_groups(np.array([[0.0], [1], [5]]), 3, np.random.default_rng(0)).tolist())
    [0, 1, 2]
    """
    centres = points[rng.choice(len(points), k, replace=False)]
    return np.argmax(points @ centres.T - np.vecdot(centres, centres) / 2, axis=1)


def alike(labels: np.ndarray, others: np.ndarray, k: int) -> bool:
    """Whether each group of one labelling shares nine tenths of its points with one of the other.

    >>> alike(np.array([0, 0, 1]), np.array([1, 1, 0]), 2)
    True
    """
    shared = np.bincount(labels * k + others, minlength=k * k).reshape(k, k)
    either = shared.sum(axis=0) + shared.sum(axis=1)[:, None] - shared
    return bool(np.count_nonzero(shared > 0.9 * either) == k)
