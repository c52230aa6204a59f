"""The cells that come from a chapter's problems, merged with the cells that an author wrote."""

import threading
from collections.abc import Iterable
from pathlib import Path

from nbformat import NotebookNode

from covary import checking, locale, messages, paths
from covary.checking import cells as made
from covary.checking.problems import Problem
from covary.messages import msg
from covary.publishing.notebooks import files, gathered
from covary.publishing.notebooks.numbers import BookError

# The catalogue in use is one for the whole process.
_one_language = threading.Lock()


def has_problems(path: Path) -> bool:
    """Whether `path` is the chapter, worksheet or solutions of a chapter that has problems."""
    modules = (paths.BOOK / "exercises" / "public").glob(f"ch{path.name[:2]}*.py")
    return path.resolve().parent.name in ("chapters", "exercises", "solutions") and any(modules)


def problems(path: Path) -> dict[str, Problem]:
    """A notebook's problems, by their numbers in the book."""
    chapter = path.name[:2]
    return {f"{int(chapter)}.{i}": p for i, p in enumerate(checking.chapter(chapter), 1)}


def solution_of(problem: Problem, cells: list[NotebookNode]) -> list[NotebookNode]:
    """The authored cells that solve `problem`: `ID-code`, and any `ID-code-more` beside it."""
    return [cell for cell in cells if f"{cell.id}-".startswith(f"{problem.id}-code-")]


def merged(path: Path, authored: list[NotebookNode], language: str) -> list[NotebookNode]:
    """All the cells of a notebook, given its authored cells in `language`."""
    if gather := gathered.PAGES.get(files.label(path)):
        with _one_language, messages.using(locale.catalogue(language)):
            return [*authored, *gather(language)]
    if not has_problems(path):
        if path.resolve().parent.name in ("exercises", "solutions"):
            raise BookError(f"{files.label(path)}: exercises/public/ has no problems for it.")
        return authored
    compose = {"chapters": _chapter, "exercises": _worksheet, "solutions": _solutions}
    with _one_language, messages.using(locale.catalogue(language)):
        cells = compose[path.resolve().parent.name](path, authored, language)
    ids = [cell.id for cell in cells]
    if twice := [name for name in ids if ids.count(name) > 1]:
        raise BookError(
            f"{files.label(path)}: a generated cell has the id {twice[0]}; rename yours."
        )
    return cells


def _cells(cells: Iterable[made.Cell], **metadata: object) -> list[NotebookNode]:
    return [files.new_cell(c.kind, c.id, c.source, generated=True, **metadata) for c in cells]


def _title(path: Path, language: str) -> str:
    return gathered.title(gathered.chapter_cells(paths.BOOK / "chapters" / path.name, language))


def _chapter(path: Path, authored: list[NotebookNode], language: str) -> list[NotebookNode]:
    links = msg(
        "You can also work these in a [notebook](../exercises/@{file}), and read "
        "[solutions that run](../solutions/@{file}).",
        file=path.name,
    )
    opening = made.Cell("exercises", "markdown", f"## {msg('Exercises')}\n\n{links}")
    cells = authored + _cells([opening])
    for number, problem in problems(path).items():
        statement, *folded = made.chapter_cells(problem, number)
        cells += _cells([statement], tags=["exercise"], problem=problem.id)
        # On the site, the live exercise has hints and a solution of its own.
        cells += _cells(folded, tags=["jupyter-only"])
    return cells


def _worksheet(path: Path, authored: list[NotebookNode], language: str) -> list[NotebookNode]:
    opening = msg(
        "# Worksheet: @{title}\n\n"
        "These are the exercises of [the chapter](../chapters/@{file}). Run the first code cell. "
        "Then, for each exercise, put your answer into `ex.check(...)` and run its cell. "
        "`ex.hint()` gives a hint, `ex.solution()` shows the working, and another `seed` gives "
        "other numbers.",
        title=_title(path, language),
        file=path.name,
    )
    cells = _cells([made.Cell("title", "markdown", str(opening)), made.setup_cell()])
    for number, problem in problems(path).items():
        cells += _cells(made.worksheet_cells(problem, number))
    return cells


def _solutions(path: Path, authored: list[NotebookNode], language: str) -> list[NotebookNode]:
    opening = msg(
        "# Solutions: @{title}\n\n"
        "Each exercise of [the chapter](../chapters/@{file}) is worked by hand, then confirmed by "
        "code that takes another route.",
        title=_title(path, language),
        file=path.name,
    )
    cells = _cells([made.Cell("title", "markdown", str(opening)), made.setup_cell()])
    cells += [cell for cell in authored if cell.id == "common"]
    for number, problem in problems(path).items():
        statement, *working = _cells(made.solution_cells(problem, number))
        if any(part.kind == "setting" for part in problem.version().parts.values()):
            pointer = msg(
                "The figure is [with the exercise](../chapters/@{file}#@{cell}).",
                file=path.name,
                cell=statement.id,
            )
            statement.source += f"\n\n{pointer}"
        cells += [statement, *working, *solution_of(problem, authored)]
    if strays := [cell.id for cell in authored if cell not in cells]:
        known = ", ".join(f"{problem.id}-code" for problem in problems(path).values())
        raise BookError(
            f"{files.label(path)}, cell {strays[0]}: it solves no problem. Use common, {known}."
        )
    return cells
