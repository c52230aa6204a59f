"""What makes a built page live: its scripts and styles, its exercises and its runnable cells."""

import json
import shutil
from collections.abc import Mapping
from dataclasses import dataclass
from html import escape
from pathlib import Path
from typing import Any

import markdown_it
import mdurl

from covary import assets, locale, messages, runtime
from covary.figures import resources
from covary.paths import BOOK, PACKAGE
from covary.publishing.inpage.exercises import exercise_html
from covary.publishing.page_words import words

__all__ = ["Installed", "cells_html", "exercise_html", "install", "role"]

STATIC = BOOK / "book" / "static" / "page"
# They share one scope, and each uses only those before it.
SCRIPTS = (
    "dom python figures rehearsal store drafts editor running cells answers exercises progress"
)
EDITOR = ["lib/codemirror.js", "mode/python/python.js", "addon/edit/matchbrackets.js"]
NOT_MATHEMATICS = {"checking", "grading", "publishing", "runtime"}


@dataclass(frozen=True)
class Installed:
    """The names of the files that every page links to. Scripts are deferred, but see `early.js`."""

    scripts: list[str]
    styles: list[str]


def install(
    folder: Path, language: str = "en", catalogue: Mapping[str, str] | None = None
) -> Installed:
    """Write one edition's scripts and styles into `folder`, which all editions share."""
    start, *parts = runtime.pack(folder, _library(), "covary.publishing.inpage:respond")
    now, later = _catalogues(language, catalogue or {})
    extras = [name for name in parts if name.startswith("extras-")]
    editor = assets.package("codemirror")
    katex = assets.package("katex") / "dist" / "katex.min.js"
    files = {
        "python": [name for name in parts if name not in extras]
        + [runtime.pack_files(folder, language, {"messages/library.json": now})],
        "tutor": [
            runtime.pack_files(folder, "tutor", _tutor()),
            runtime.pack_files(folder, f"tutor-{language}", {"messages/problems.json": later}),
        ],
        "extras": extras,
        "editor": [runtime.write_hashed(folder, "editor.js", _read(*(editor / f for f in EDITOR)))],
        "katex": [runtime.write_hashed(folder, "katex.js", _read(katex))],
    }
    with messages.using(catalogue or {}):
        settings = {"files": files, "words": {key: str(text) for key, text in words().items()}}
    first = _read(folder / start) + _bundle("dom early", {"files": files})
    (folder / start).unlink()
    shutil.copy(STATIC / "NOTICE.txt", folder)
    script = resources.script() + _bundle(SCRIPTS, settings)
    style = _read(editor / "lib" / "codemirror.css", *sorted(STATIC.glob("*.css")))
    return Installed(
        scripts=[
            runtime.write_hashed(folder, f"start-{language}.js", first),
            runtime.write_hashed(folder, f"page-{language}.js", script),
        ],
        styles=[runtime.write_hashed(folder, "page.css", resources.stylesheet() + style)],
    )


def _bundle(scripts: str, settings: dict[str, Any]) -> str:
    code = _read(*(STATIC / f"{name}.js" for name in scripts.split()))
    return f'(() => {{\n"use strict";\nconst page = {json.dumps(settings)};\n{code}}})();\n'


def _read(*paths: Path) -> str:
    return "\n".join(path.read_text(encoding="utf-8") for path in paths)


def _catalogues(language: str, catalogue: Mapping[str, str]) -> tuple[bytes, bytes]:
    """The translations that figures need, and those that can wait for the first exercise."""
    problems, library = (locale.catalogue(language, [part]) for part in ("exercises", "covary"))
    later = {key: text for key, text in catalogue.items() if key in problems and key not in library}
    now = {key: text for key, text in catalogue.items() if key not in later}
    return json.dumps(now).encode(), json.dumps(later).encode()


def _library() -> dict[str, bytes]:
    """What a live figure needs."""
    packages = {path.parent.name for path in PACKAGE.glob("*/__init__.py")} - NOT_MATHEMATICS
    return runtime.library(*packages) | _of_publishing("__init__.py", "inpage/__init__.py")


def _tutor() -> dict[str, bytes]:
    """What checking and running code need besides."""
    files = runtime.sources(PACKAGE / "checking", "lib/covary/checking")
    files |= _of_publishing(
        "markup.py", "inpage/cells.py", "inpage/exercises.py", "inpage/plotless.py"
    )
    for side in ("public", "private"):
        files |= runtime.sources(BOOK / "exercises" / side, f"exercises/{side}")
    for module in (markdown_it, mdurl):
        files |= runtime.sources(Path(module.__path__[0]), f"lib/{module.__name__}")
    return files


def _of_publishing(*names: str) -> dict[str, bytes]:
    here = PACKAGE / "publishing"
    return {f"lib/covary/publishing/{name}": (here / name).read_bytes() for name in names}


def role(cell: Any) -> str:
    """What the page does with an executed code cell: "figure", "jupyter" or "run"."""
    if any(line.startswith("show(") for line in cell.source.splitlines()):
        return "figure"
    shown = [output.get("data", {}) for output in cell.outputs]
    plots = any(kind.startswith("image/") for data in shown for kind in data)
    return "jupyter" if plots or "jupyter-only" in cell.metadata.get("tags", []) else "run"


def cells_html(notebook: Any, notebook_url: str) -> str:
    """The code of an executed notebook, as data for the page's scripts."""
    cells = [
        {"id": cell.id, "source": cell.source, "runs": role(cell) == "run"}
        for cell in notebook.cells
        if cell.cell_type == "code" and role(cell) != "figure"
    ]
    data = json.dumps(cells).replace("<", "\\u003c")
    return (
        f'<script type="application/json" id="covary-cells"'
        f' data-notebook="{escape(notebook_url)}">{data}</script>'
    )
