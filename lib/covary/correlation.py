"""How strongly two variables go together: linearly, by rank, or in any way at all."""

import math

import numpy as np
from numpy.typing import ArrayLike

from covary import inputs, linalg
from covary.inputs import Array

# How many pairs of observations `distance_correlation` holds at once.
PAIRS_AT_ONCE = 2**16


def _pair(x: ArrayLike, y: ArrayLike) -> tuple[Array, Array]:
    x = inputs.as_vector(x, "x")
    y = inputs.as_vector(y, "y", len(x))
    if len(x) < 2:
        raise ValueError("a correlation needs at least 2 pairs of values, but there is 1")
    for name, values in (("x", x), ("y", y)):
        if values[0] == values[-1] and values.min() == values.max():
            raise ValueError(f"{name} is constant, so it has no correlation")
    return x, y


def _cosine(x: Array, y: Array) -> float:
    """The cosine of the angle between two vectors."""
    with np.errstate(over="ignore", under="ignore"):
        xx, yy = float(x @ x), float(y @ y)
    if not (1e-150 < xx < 1e150 and 1e-150 < yy < 1e150):
        # In such units the squares would leave the range of a float.
        return _cosine(x / np.abs(x).max(), y / np.abs(y).max())
    return min(1.0, max(-1.0, float(x @ y) / math.sqrt(xx * yy)))


def pearson(x: ArrayLike, y: ArrayLike) -> float:
    """r = ∑(xᵢ - x̄)(yᵢ - ȳ)/√(∑(xᵢ - x̄)² ∑(yᵢ - ȳ)²), for x and y of shape (n,).

    >>> round(pearson([1, 2, 3, 4, 5, 6], [2, 1, 4, 8, 7, 30]), 4)
    0.8017
    """
    x, y = _pair(x, y)
    return _cosine(linalg.centre(x)[1], linalg.centre(y)[1])


def _runs(ordered: np.ndarray) -> np.ndarray:
    """The length of each run of equal values."""
    ends = np.flatnonzero(np.concatenate([[True], ordered[1:] != ordered[:-1], [True]]))
    return ends[1:] - ends[:-1]


def _ties(x: Array) -> tuple[np.ndarray, np.ndarray]:
    """The order that sorts x, and the runs of equal values in that order."""
    order = x.argsort()
    return order, _runs(x[order])


def _ranks(x: Array) -> Array:
    order, runs = _ties(x)
    result = np.empty(len(x))
    result[order] = np.repeat(runs.cumsum() - (runs - 1) / 2, runs)
    return result


def ranks(x: ArrayLike) -> Array:
    """Each value's place in order, from 1 to n. Equal values share the average of their places.

    >>> ranks([30, 10, 20, 20]).tolist()
    [4.0, 1.0, 2.5, 2.5]
    """
    return _ranks(inputs.as_vector(x, "x"))


def spearman(x: ArrayLike, y: ArrayLike) -> float:
    """Pearson's correlation of the ranks, for x and y of shape (n,).

    >>> round(spearman([1, 2, 3, 4, 5, 6], [2, 1, 4, 8, 7, 30]), 4)
    0.8857
    """
    x, y = _pair(x, y)
    middle = (len(x) + 1) / 2
    return _cosine(_ranks(x) - middle, _ranks(y) - middle)


def kendall(x: ArrayLike, y: ArrayLike) -> float:
    """τ_b = (concordant - discordant pairs)/√(pairs untied in x × pairs untied in y).

    x and y have shape (n,). The pairs are counted by sorting, in n log n time.

    >>> round(kendall([1, 2, 3, 4, 5, 6], [2, 1, 4, 8, 7, 30]), 4)
    0.7333
    """
    x, y = _pair(x, y)
    n = len(x)
    order, x_runs = _ties(x)
    # With the pairs in order of x, the discordant ones are those that sorting by y exchanges.
    by_y, y_runs = _ties(y[order])
    x_tied, y_tied, both_tied = _pairs_within(x_runs), _pairs_within(y_runs), 0
    if x_tied or y_tied:
        # A tied pair must not be exchanged, so ties in each variable go in order of the other.
        x_level = _levels(x_runs)[by_y]
        y_level, x_level = np.divmod(np.sort(_levels(y_runs) * n + x_level), n)
        both_tied = _pairs_within(_runs(y_level * n + x_level))
        by_y = np.sort(x_level * n + np.arange(n)) % n
    discordant = _inversions(by_y)
    pairs = n * (n - 1) // 2
    concordant = pairs - x_tied - y_tied + both_tied - discordant
    return (concordant - discordant) / math.sqrt((pairs - x_tied) * (pairs - y_tied))


def _pairs_within(runs: np.ndarray) -> int:
    return int(runs.astype(np.int64) @ (runs - 1)) // 2


def _levels(runs: np.ndarray) -> np.ndarray:
    """How many distinct values lie below each of the sorted values that have these runs."""
    return np.repeat(np.arange(len(runs), dtype=np.int64), runs)


def _inversions(permutation: np.ndarray) -> int:
    """How many pairs of a permutation of 0, ..., n - 1 are out of order.

    Two numbers are ordered by the highest binary digit in which they differ. So take the digits
    from the top, with the numbers in blocks that agree on all higher digits. Half of each block
    has a 0, and each step by which a 0 stands behind its sorted place is one inversion.
    """
    size = 1 << (len(permutation) - 1).bit_length()
    values = np.arange(size, dtype=np.int32)
    values[: len(permutation)] = permutation
    count, half = 0, size // 2
    while half >= 16:
        # The digits above this one are done with, and narrower numbers are quicker to move.
        values = values.astype(np.min_scalar_type(2 * half - 1), copy=False)
        high = (values & half) != 0
        zeros = np.flatnonzero(~high)
        count += int((zeros & (2 * half - 1)).sum(dtype=np.int64)) - size * (half - 1) // 4
        values = np.concatenate([values.take(zeros), values.compress(high)])
        half //= 2
    # In blocks of 16, it is quicker to compare every pair.
    places = values.reshape(-1, min(size, 16)).T.copy()
    return count + sum(
        int(np.count_nonzero(places[:-d] > places[d:])) for d in range(1, len(places))
    )


def distance_correlation(x: ArrayLike, y: ArrayLike) -> float:
    """√(∑AᵢⱼBᵢⱼ/√(∑Aᵢⱼ² ∑Bᵢⱼ²)), where A and B are the doubly centred distances between rows.

    x has shape (n,) or (n, p), and y (n,) or (n, q). In a population it is 0 only under
    independence; in a sample it is always a little above. It takes n² time, and n memory.

    >>> round(distance_correlation([-2, -1, 0, 1, 2], [4, 1, 0, 1, 4]), 4)
    0.5159
    """
    both = []
    for name, value in (("x", x), ("y", y)):
        deviations = linalg.centre(inputs.as_data(value, name))[1]
        if not deviations.any():
            raise ValueError(f"{name} is constant, so it has no correlation")
        both.append(deviations / np.abs(deviations).max())
    n = len(both[0])
    if len(both[1]) != n:
        raise ValueError(f"x has {n} rows, but y has {len(both[1])}")

    products, row_means = np.zeros((2, 2)), np.empty((2, n))
    step = max(1, PAIRS_AT_ONCE // n)
    for start in range(0, n, step):
        rows = slice(start, start + step)
        distances = np.stack([_distances(data[rows], data) for data in both])
        row_means[:, rows] = distances.mean(axis=2)
        products += distances.reshape(2, -1) @ distances.reshape(2, -1).T
    means = row_means.mean(axis=1)
    centred = products / n**2 - 2 * row_means @ row_means.T / n + np.outer(means, means)
    return math.sqrt(min(1, max(0, centred[0, 1] / math.sqrt(centred[0, 0] * centred[1, 1]))))


def _distances(some: Array, every: Array) -> Array:
    if every.shape[1] == 1:
        return np.abs(some - every.T)
    return np.sqrt(sum((a[:, None] - b) ** 2 for a, b in zip(some.T, every.T, strict=True)))
