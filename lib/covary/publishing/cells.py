"""One cell of an executed notebook, as HTML. Its formulas are left for `formulas.typeset`."""

import re
from html import escape

from nbformat import NotebookNode

from covary.messages import msg
from covary.publishing import gallery, markup, plots
from covary.publishing.notebooks.files import figures_in

ROLES = ["definition", "theorem", "proof", "example", "predict", "check", "mistake", "card"]


def tags(cell: NotebookNode) -> set[str]:
    return set(cell.metadata.get("tags", []))


def is_in_page(cell: NotebookNode) -> bool:
    """Code that runs only in Jupyter is still shown, but for the cell that sets the language."""
    if "jupyter-only" in tags(cell) and (cell.cell_type != "code" or cell.id == "language"):
        return False
    return not tags(cell) & {"slide-only", "notes"}


def cell_html(cell: NotebookNode) -> str:
    """The cell in an element that has its id, so that links can land on it."""
    kinds = [role for role in ROLES if role in tags(cell)]
    attributes = f'id="{cell.id}"'
    if "exercise" in tags(cell) and "problem" in cell.metadata:
        kinds, body = ["problem"], _exercise(cell)
    elif "gallery" in tags(cell):
        kinds, body = ["gallery"], gallery.with_pictures(_prose(cell.source))
    elif cell.cell_type == "markdown":
        kinds, body = ["prose", *kinds], _prose(cell.source)
    elif "figure" in tags(cell) and (names := figures_in(cell)):
        from covary.figures import find

        kinds, body = ["live"], "".join(find(name).html() for name in names)
    else:
        kinds, body = ["code", *kinds], _code(cell)
        if "remove-input" not in tags(cell):
            attributes += f' data-cell="{cell.id}"'
    return f'<div class="cell {" ".join(kinds)}" {attributes}>{body}</div>'


def _prose(source: str) -> str:
    html = markup.render(source.replace(" ∎", "\N{NO-BREAK SPACE}∎"))
    words = re.sub(r'(?s)<code\b.*?</code>|<span class="math.*?</span>|<[^>]*>', "", html)
    if stray := re.search(r".{0,20}\*\*.{0,20}", words):
        raise ValueError(
            f"{stray[0]!r} is not read as bold; put a space outside ** that touches punctuation"
        )
    return html


def _exercise(cell: NotebookNode) -> str:
    from covary.publishing.page import exercise_html

    return exercise_html(cell.metadata.problem)


def _code(cell: NotebookNode) -> str:
    html = f'<div class="cell_input">{markup.listing(cell.source)}</div>'
    if "remove-input" in tags(cell):
        html = ""
    elif "hide-input" in tags(cell):
        html = f'<details class="source"><summary>{msg("Show the code")}</summary>{html}</details>'
    outputs = "".join(
        _output(output, f"{cell.id}-{place}", cell.metadata.get("alt", ""))
        for place, output in enumerate(cell.get("outputs", []))
    )
    # What was printed may have arrived in several pieces.
    outputs = outputs.replace('</pre><pre class="printed">', "")
    return f'{html}<div class="cell_output">{outputs}</div>'


def _output(output: NotebookNode, name: str, alt: str) -> str:
    if output.output_type == "stream":
        if output.name == "stderr":
            raise ValueError(f"it gave a warning: {output.text.strip()}")
        return f'<pre class="printed">{escape(output.text)}</pre>'
    data = output.data
    if "image/svg+xml" in data or "image/png" in data:
        if not alt:
            raise ValueError("its picture needs a description, as `alt` in the cell's metadata")
        if "image/svg+xml" in data:
            return plots.inline(data["image/svg+xml"], name, alt)
        source = f"data:image/png;base64,{data['image/png'].strip()}"
        return f'<img class="plot" alt="{escape(alt)}" src="{source}">'
    if "text/html" in data:
        return markup.scrolling_tables(data["text/html"])
    for kind in ("text/markdown", "text/latex"):
        if kind in data:
            return markup.render(data[kind])
    return f'<pre class="value">{escape(data["text/plain"])}</pre>'
