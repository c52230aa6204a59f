"""Turn what a caller passes into arrays of floats, or say what is wrong with it.

`name` is what the error message calls the argument. An array that needs no conversion is not
copied, so pass it through `frozen` before keeping it.
"""

from collections.abc import Iterable
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]
# Quoted, so that numpy.random is loaded only when something is drawn.
Seed: TypeAlias = "np.random.Generator | int | None"


def as_array(value: ArrayLike, name: str, *, missing: bool = False) -> Array:
    """Finite floats, of any shape. With `missing`, NaN is let through as a gap."""
    try:
        array = np.asarray(value)
        if array.dtype.kind == "c":
            raise TypeError("it holds complex numbers")
        if array.dtype.kind in "mM":
            raise TypeError("it holds dates or times: count them in one unit, such as days")
        if array.dtype.kind == "O" and hasattr(value, "isna"):
            array = np.where(value.isna(), np.nan, array)  # pandas has its own mark for a gap.
        array = array.astype(float, copy=False)
    except (TypeError, ValueError) as error:
        raise ValueError(
            f"{name} must hold only real numbers, in rows of equal length ({error})"
        ) from None
    if type(value).__name__ == "MaskedArray":
        array = np.where(np.ma.getmaskarray(np.ma.asarray(value)), np.nan, array)
    if np.count_nonzero(np.isfinite(array)) < array.size:
        bad = np.isinf(array) if missing else ~np.isfinite(array)
        if bad.any():
            index = [int(i) for i in np.argwhere(bad)[0]]
            what = "a missing value (NaN)" if np.isnan(array[tuple(index)]) else "an infinite value"
            raise ValueError(f"{name} holds {what}" + (f" at index {index}" if index else ""))
    return array


def as_number(value: ArrayLike, name: str) -> float:
    """One finite number."""
    if isinstance(value, int | float) and abs(value) < 1e300:
        return float(value)
    array = as_array(value, name)
    if array.size != 1:
        raise ValueError(f"{name} must be one number, but it has shape {array.shape}")
    return array.item()


def as_positive(value: ArrayLike, name: str, *, or_zero: bool = False) -> float:
    """One number above zero."""
    number = as_number(value, name)
    if number < 0 or (number == 0 and not or_zero):
        raise ValueError(f"{name} must be {'zero or ' * or_zero}positive, but it is {number:g}")
    return number


def as_probability(value: ArrayLike, name: str) -> float:
    """One number strictly between 0 and 1."""
    number = as_number(value, name)
    if not 0 < number < 1:
        raise ValueError(f"{name} must lie strictly between 0 and 1, but it is {number:g}")
    return number


def as_count(value: Any, name: str, minimum: int = 0) -> int:
    """A whole number, `minimum` or more."""
    number = as_number(value, name)
    if not number.is_integer() or number < minimum:
        raise ValueError(f"{name} must be a whole number, {minimum} or more, but it is {value}")
    return int(number)


def as_vector(value: ArrayLike, name: str, size: int | None = None) -> Array:
    """Shape (size,). A lone number, a single row and a single column all serve."""
    array = as_array(value, name)
    if array.size == 0:
        raise ValueError(f"{name} is empty")
    if array.ndim != 1:
        if array.ndim and array.size not in array.shape:
            raise ValueError(f"{name} must be a vector, but it has shape {array.shape}")
        array = array.ravel()
    if size is not None and len(array) != size:
        raise ValueError(f"{name} must have length {size}, but it has length {len(array)}")
    return array


def as_matrix(
    value: ArrayLike, name: str, rows: int | None = None, columns: int | None = None
) -> Array:
    """Shape (rows, columns). A vector is one row, or one column where `columns` is 1."""
    array = given = as_array(value, name)
    if array.size == 0:
        raise ValueError(f"{name} is empty")
    if array.ndim < 2:
        array = array.reshape((-1, 1) if columns == 1 else (1, -1))
    if array.ndim > 2 or rows not in (None, len(array)) or columns not in (None, array.shape[1]):
        wanted = f"({rows or 'm'}, {columns or 'n'})"
        raise ValueError(f"{name} must be a matrix of shape {wanted}, but has shape {given.shape}")
    return array


def as_data(
    value: ArrayLike,
    name: str = "data",
    *,
    columns: int | None = None,
    min_rows: int = 1,
    missing: bool = False,
) -> Array:
    """Shape (n, p), one observation a row. A vector is n observations of one variable."""
    array = as_array(value, name, missing=missing)
    if array.size == 0:
        raise ValueError(f"{name} is empty")
    if array.ndim < 2:
        array = array.reshape(-1, 1)
    if array.ndim > 2 or columns not in (None, array.shape[1]):
        raise ValueError(
            f"{name} must have one observation a row, with shape (n, {columns or 'p'}), "
            f"but it has shape {np.shape(value)}"
        )
    if len(array) < min_rows:
        raise ValueError(f"{name} needs at least {min_rows} rows, but it has {len(array)}")
    return array


def as_points(value: ArrayLike, name: str, dim: int) -> tuple[Array, tuple[int, ...]]:
    """Points as rows, shape (n, dim), and the shape that one result a point should take.

    The last axis holds the coordinates. In one dimension that axis may be left out.
    """
    array = as_array(value, name)
    if dim == 1 and (array.ndim < 2 or array.shape[-1] != 1):
        array = array[..., None]
    if array.shape[-1:] != (dim,):
        raise ValueError(
            f"{name} must be a point with {dim} coordinates, or have one such point a row, "
            f"but it has shape {array.shape}"
        )
    return array.reshape(-1, dim), array.shape[:-1]


def as_indices(value: Any, name: str, size: int) -> list[int]:
    """Distinct positions among `size` variables, counted from 0, or from the end if negative."""
    indices = []
    for index in value if isinstance(value, Iterable) and not isinstance(value, str) else [value]:
        if isinstance(index, bool) or not isinstance(index, int | np.integer):
            raise ValueError(f"{name} must give variables by their positions, not by {index!r}")
        if not -size <= index < size:
            raise ValueError(f"{name} names variable {index}, but they run from 0 to {size - 1}")
        indices.append(int(index) % size)
    if len(set(indices)) < len(indices):
        raise ValueError(f"{name} names a variable twice: {indices}")
    return indices


def column_names(value: Any) -> tuple[str, ...] | None:
    """The headings of a DataFrame or other table, or None for a bare array."""
    columns = getattr(value, "columns", None)
    return None if columns is None else tuple(str(column) for column in columns)


def as_rng(rng: Seed) -> "np.random.Generator":
    """A generator: the one given, one from a seed, or a fresh one for None."""
    try:
        return np.random.default_rng(rng)
    except (TypeError, ValueError):
        raise ValueError(
            f"rng must be a NumPy Generator or a whole number, 0 or more, but it is {rng!r}"
        ) from None


def frozen(array: ArrayLike) -> Array:
    """A read-only copy, which no later change to the caller's array can reach."""
    copy = np.array(array, dtype=float)
    copy.setflags(write=False)
    return copy
