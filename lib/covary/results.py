"""Results that show themselves as a tidy table: HTML in a notebook, aligned text elsewhere.

A result is a frozen dataclass, declared with `repr=False`, that inherits `Result` and says in
`summary` what to show. Its words go through `msg`, so that they are in the reader's language.

>>> Summary("Means", ["mean", "n"], {"height": [170.123456, 20], "mass": [65.5, 19]}, "In cm, kg.")
Means
          mean   n
height  170.12  20
mass      65.5  19
In cm, kg.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from html import escape
from typing import Any
from unicodedata import east_asian_width

import numpy as np

from covary.messages import Message

Text = Message | str


def show_value(value: Any) -> str:
    """Five significant figures, which is few enough to be the same on every machine."""
    if isinstance(value, float | np.floating):
        return f"{value:.0f}" if 1e5 <= abs(float(value)) < 1e9 else f"{value + 0.0:.5g}"
    if isinstance(value, tuple | list | np.ndarray):
        items = ", ".join(show_value(item) for item in value)
        # Bare degrees of freedom, such as 16, 580, would read as one large number.
        return f"({items})" if isinstance(value, tuple) and len(value) > 1 else items
    return "" if value is None else str(value)


def labels(names: Sequence[str] | None, count: int, letter: str = "x") -> tuple[str, ...]:
    """The variables' own names where the data had any; otherwise x0, x1, ..., as Python counts."""
    return tuple(f"{letter}{j}" for j in range(count)) if names is None else tuple(names)


def _width(text: str) -> int:
    """How many columns the text fills in a fixed-width font: a Chinese character takes two."""
    return len(text) + sum(east_asian_width(character) in "WF" for character in text)


@dataclass(frozen=True, repr=False, eq=False)
class Summary:
    """A title, column headings, rows (a mapping or pairs of label and values), and a footnote."""

    title: Text
    columns: Sequence[Text]
    rows: Mapping[Any, Iterable[Any]] | Sequence[tuple[Text, Iterable[Any]]]
    note: Text = ""

    def _cells(self) -> list[list[str]]:
        pairs = self.rows.items() if isinstance(self.rows, Mapping) else self.rows
        body = [[str(label), *map(show_value, values)] for label, values in pairs]
        return [["", *map(str, self.columns)], *body]

    def __repr__(self) -> str:
        cells = self._cells()
        widths = [max(map(_width, column)) for column in zip(*cells, strict=True)]
        lines = []
        for row in cells:
            gaps = [" " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True)]
            values = (gap + cell for gap, cell in zip(gaps[1:], row[1:], strict=True))
            lines.append("  ".join([row[0] + gaps[0], *values]).rstrip())
        return "\n".join(filter(None, [str(self.title), *lines, str(self.note)]))

    def _repr_html_(self) -> str:
        head, *body = ([escape(cell) for cell in row] for row in self._cells())
        headings = "".join(f'<th scope="col">{cell}</th>' for cell in head[1:])
        rows = "".join(
            f'<tr><th scope="row">{label}</th>{"".join(f"<td>{v}</td>" for v in values)}</tr>'
            for label, *values in body
        )
        prose = 'style="white-space:normal;text-align:left"'
        note = f'<td colspan="{len(head)}" {prose}><small>{escape(str(self.note))}</small></td>'
        foot = f"<tfoot><tr>{note}</tr></tfoot>" if self.note else ""
        # The two "ignore" classes stop MathJax from reading a column called "$ a $" as a formula.
        return (
            '<div class="tex2jax_ignore mathjax_ignore"><table style="white-space:nowrap">'
            f"<caption {prose}>{escape(str(self.title))}</caption>"
            f"<thead><tr><td></td>{headings}</tr></thead><tbody>{rows}</tbody>{foot}</table></div>"
        )


class Result:
    """The base of every result: it shows as its `summary`, and its arrays are read-only."""

    def __post_init__(self) -> None:
        for name, value in list(vars(self).items()):
            if isinstance(value, np.ndarray):
                # A view, so that an array which the caller owns stays writable for the caller.
                view = value.view()
                view.setflags(write=False)
                vars(self)[name] = view

    def summary(self) -> Summary:
        raise NotImplementedError

    def __repr__(self) -> str:
        return repr(self.summary())

    def _repr_html_(self) -> str:
        return self.summary()._repr_html_()
