"""What every test, interval and fit starts from: sizes, means and scatter, checked once."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from covary import inputs, linalg
from covary.inputs import Array
from covary.results import labels


class Samples(NamedTuple):
    """g groups in p variables. `factor` is the Cholesky factor of the within-group scatter E."""

    sizes: Array
    means: Array
    factor: Array
    names: tuple[str, ...]
    df: int


def pool(groups: Mapping[str, Any], columns: int | None = None) -> Samples:
    """E = ∑ⱼ∑ᵢ(xᵢⱼ - x̄ⱼ)(xᵢⱼ - x̄ⱼ)ᵀ on n - g degrees of freedom, refused unless it has full rank.

    The keys of `groups` are what an error message calls them.

    >>> pool({"x": [1, 3], "y": [0, 1, 2]}).factor.round(4).tolist()
    [[2.0]]
    """
    names, arrays = None, []
    for label, group in groups.items():
        names = names or inputs.column_names(group)
        arrays.append(inputs.as_data(in_order(group, names, label), label, columns=columns))
        columns = arrays[0].shape[1]
    sizes = np.array([len(array) for array in arrays], dtype=float)
    n, g, p = sum(map(len, arrays)), len(arrays), arrays[0].shape[1]
    if n - g < p:
        raise ValueError(
            f"{n} {'row is' if n == 1 else 'rows are'} too few for {p} variable{'s' * (p > 1)}"
            f"{f' in {g} groups' * (g > 1)}: at least {p + g} are needed, one observation a row"
        )
    means, factor, scale = linalg.pooled_factor(arrays)
    if factor.shape[1] < p:
        called = list(groups)[:1] if p == g == 1 else labels(names, p, "column ")
        cause = why_singular(factor, scale, called)
        raise ValueError(f"{cause}{' within every group' * (g > 1)}, so the covariance is singular")
    return Samples(sizes, np.array(means), factor, labels(names, p), n - g)


def why_singular(factor: Array, scale: Array, names: Any) -> str:
    """Name the first variable that those before it determine, and the ones that it needs."""

    def dependent(rows: list[int]) -> bool:
        return factor.shape[1] < len(rows) or linalg.rank(factor[rows], scale[rows]) < len(rows)

    last = next(j for j in range(len(factor)) if dependent(list(range(j + 1))))
    needed = list(range(last))
    for j in range(last):
        fewer = [k for k in needed if k != j]
        if dependent([*fewer, last]):
            needed = fewer
    if not needed:
        return f"{names[last]} is constant"
    others = ", ".join(names[j] for j in needed)
    return f"{names[last]} is an exact linear function of {others}"


def in_order(value: Any, names: tuple[str, ...] | None, label: str) -> Any:
    """A table or Series, matched to `names` by its headings. With none in common, order decides."""
    headings = getattr(value, "columns", getattr(value, "index", None))
    if names is None or headings is None or callable(headings):
        return value
    own = {str(heading): heading for heading in headings}
    if tuple(map(str, headings)) == names or own.keys().isdisjoint(names):
        return value
    missing = [name for name in names if name not in own]
    if missing:
        raise ValueError(f"{label} has {', '.join(own)}, but lacks {', '.join(missing)}")
    return value[[own[name] for name in names]]


def matrix_in_order(value: Any, rows: Any, columns: Any, label: str) -> Any:
    """A DataFrame with both its rows and its columns matched by their headings, as `in_order`."""
    if not hasattr(value, "iloc") or value.ndim < 2:
        return value
    return in_order(in_order(value, columns, label).T, rows, label).T


def as_groups(groups: Any) -> dict[str, Any]:
    """Two or more groups, from a list or a mapping, under the labels that errors will use."""
    if hasattr(groups, "columns") or not np.iterable(groups):
        raise ValueError("groups must be a list or a dict, with one set of data for each group")
    pairs = groups.items() if isinstance(groups, Mapping) else enumerate(groups)
    labelled = {f"group {key!r}": group for key, group in pairs}
    if len(labelled) < 2:
        raise ValueError(f"at least 2 groups are needed, but there are {len(labelled)}")
    return labelled
