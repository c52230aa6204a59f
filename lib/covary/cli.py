"""The `covary` command.

Each command is a function that declares its arguments and returns what runs it. A command imports
its layer only when it runs, so that `covary --help` is quick.
"""

import argparse
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Sequence
from datetime import datetime
from pathlib import Path

Run = Callable[[Namespace], int | None]


def _language(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--lang", choices=["en", "zh"], default="en", help="English (en) or Chinese (zh)"
    )


def read(parser: ArgumentParser) -> Run:
    """Open the book in your browser."""
    _language(parser)
    parser.add_argument("--port", type=int, help="the port on this computer (default: 8314)")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")

    def run(args: Namespace) -> None:
        from covary.publishing.server import read

        read(args.lang, args.port, browser=not args.no_browser)

    return run


def lab(parser: ArgumentParser) -> Run:
    """Open your own copies of the notebooks in JupyterLab."""
    _language(parser)
    parser.add_argument(
        "--dir", type=Path, help="where your copies are kept (default: ~/covary-notebooks)"
    )
    parser.add_argument("--port", type=int, help="the port on this computer (default: 8888)")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    parser.add_argument(
        "--allow-root", action="store_true", help="let JupyterLab run as root, as in a container"
    )

    def run(args: Namespace) -> None:
        from covary.publishing.lab import lab

        lab(args.lang, args.dir, args.port, browser=not args.no_browser, allow_root=args.allow_root)

    return run


def check(parser: ArgumentParser) -> Run:
    """Say which exercises of a saved worksheet are solved."""
    parser.add_argument("worksheet", type=Path, help="the notebook, saved after you ran its checks")
    _language(parser)

    def run(args: Namespace) -> int:
        from covary import locale
        from covary.checking.report import check_worksheet

        locale.use(args.lang)
        return check_worksheet(args.worksheet)

    return run


def build(parser: ArgumentParser) -> Run:
    """Write the book as a static site."""
    parser.add_argument(
        "--out", type=Path, default=Path("_build/site"), help="the folder (default: _build/site)"
    )
    parser.add_argument(
        "--lang", choices=["en", "zh"], help="one edition (default: both, or en with --only)"
    )
    parser.add_argument(
        "--pdf", action="store_true", help="also print the book and exercise sheets"
    )
    parser.add_argument(
        "--only",
        nargs="+",
        default=[],
        metavar="PAGE",
        help="preview just these pages, named by how they start: 06, index, solutions/06",
    )

    def run(args: Namespace) -> None:
        from covary.publishing.site import build

        for page in build(args.out, only=args.only, lang=args.lang, pdf=args.pdf):
            print(f"Built {page}")

    return run


def author(parser: ArgumentParser) -> Run:
    """Write and translate the book's notebooks."""
    steps = parser.add_subparsers(dest="step", metavar="STEP", required=True)
    export = steps.add_parser("export", help="print a notebook as text, for editing")
    export.add_argument("notebook", type=Path, help="the .ipynb file to read")
    save = steps.add_parser("save", help="run such a text, and store it as a notebook")
    save.add_argument("text", type=Path, help="a text in the form that export prints")
    save.add_argument("notebook", type=Path, help="the .ipynb file to write")
    save.add_argument("--show", action="store_true", help="print each cell's output and numbers")
    sync = steps.add_parser("sync", help="renew generated cells, outputs and computed numbers")
    translate = steps.add_parser("translate", help="list what is missing or stale in a translation")
    for step in (sync, translate):
        step.add_argument("names", nargs="*", metavar="NAME", help="06, or a path (default: all)")
    translate.add_argument("--lang", choices=["zh"], default="zh", help="Chinese (zh)")
    either = translate.add_mutually_exclusive_group()
    either.add_argument(
        "--todo", type=Path, help="write the list to this file, as numbered entries"
    )
    either.add_argument(
        "--take", nargs=2, type=Path, metavar=("TODO", "ANSWERS"), help="store numbered answers"
    )

    def run(args: Namespace) -> int:
        from covary.publishing.notebooks import command

        return getattr(command, args.step)(args)

    return run


def _list(text: str) -> list[str]:
    return text.replace(",", " ").replace("，", " ").split()


def assign(parser: ArgumentParser) -> Run:
    """Set homework: a handout for students, and the keys to grade it."""
    add = parser.add_argument
    add("--chapters", type=_list, default=[], metavar="5,6", help="every problem of these")
    add("--problems", type=_list, default=[], metavar="ID=POINTS,ID", help="chosen problems")
    add("--private", type=Path, metavar="FOLDER", help="a folder of problems of your own")
    add("--list", action="store_true", help="only list the problems that can be set")
    add("--out", type=Path, default=Path("hw"), help="a new folder (default: hw)")
    add("--title", default="", help="as students see it (default: the folder's name)")
    _language(parser)
    add("--no-page", action="store_true", help="hand out the notebook alone")
    add("--gradescope", action="store_true", help="write an autograder zip for --out")

    def run(args: Namespace) -> None:
        from covary.grading import command

        if args.list:
            command.list_problems(args.chapters, args.private)
        else:
            chosen = args.chapters, args.problems, args.private
            command.assign(
                args.out, *chosen, args.title, args.lang, not args.no_page, args.gradescope
            )

    return run


def grade(parser: ArgumentParser) -> Run:
    """Grade a class, from the course system's zip to a mark sheet.

    Run it again with the same --out to add late work, or with no SUBMISSIONS to regrade.
    """
    add = parser.add_argument
    add("assignment", type=Path, metavar="ASSIGNMENT", help="the folder that assign wrote")
    add("submissions", type=Path, nargs="?", metavar="SUBMISSIONS", help="a zip, folder or file")
    add("--out", type=Path, default=Path("marks"), help="the folder of marks (default: marks)")
    add("--roster", type=Path, metavar="FILE", help="your CSV or xlsx sheet, to fill in a copy of")
    add("--column", metavar="HEADING", help="the roster's column for these marks")
    add("--id-column", metavar="HEADING", help="the roster's column of student ids")
    add("--drop", type=_list, default=[], metavar="ID", help="leave a faulty problem out")
    add("--restore", type=_list, default=[], metavar="ID", help="bring a dropped problem back")
    add("--solutions", action=argparse.BooleanOptionalAction, help="show solutions in feedback")
    add(
        "--due",
        type=datetime.fromisoformat,
        metavar="TIME",
        help="for Blackboard: 2027-03-01T23:59",
    )
    add("--late", action="store_true", help="note all of these submissions as late")
    add("--seconds", type=float, help="the time limit for a cell or a function (default: 5)")
    add(
        "--run-in",
        choices=["system", "browser", "nothing"],
        help="how code is confined (default: the first that works); nothing leaves it unrun",
    )

    def run(args: Namespace) -> None:
        from covary.grading import command

        names = ["roster", "column", "id_column", "drop", "restore", "solutions", "seconds"]
        options = {name: getattr(args, name) for name in (*names, "due", "late")}
        if args.run_in:
            options["ways"] = () if args.run_in == "nothing" else (args.run_in,)
        command.tell(
            command.grade(args.assignment, args.submissions, args.out, **options), args.out
        )

    return run


def mark(parser: ArgumentParser) -> Run:
    """Mark derivations, and settle whatever needs review, in your browser."""
    parser.add_argument("marks", type=Path, metavar="MARKS", help="the folder that grade wrote")
    parser.add_argument("--port", type=int, default=0, help="the port (default: any that is free)")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")

    def run(args: Namespace) -> None:
        from covary.grading.marking import mark

        mark(args.marks, args.port, browser=not args.no_browser)

    return run


COMMANDS: list[Callable[[ArgumentParser], Run]] = [
    read,
    lab,
    check,
    build,
    assign,
    grade,
    mark,
    author,
]


def _fault_in_a_problem(error: Exception) -> str | None:
    """The file, line and cause, if the error arose in the code of a problem or its key."""
    from traceback import extract_tb

    places = [(frame.filename, frame.lineno) for frame in extract_tb(error.__traceback__)]
    if isinstance(error, SyntaxError):
        places.append((error.filename or "", error.lineno))
    for file, line in reversed(places):
        if Path(file).parent.name in ("public", "private"):
            return f"{file}, line {line}: {type(error).__name__}: {getattr(error, 'msg', error)}"
    return None


def main(argv: Sequence[str] | None = None) -> int:
    parser = ArgumentParser(
        prog="covary", description="Covary, an interactive textbook on multivariate probability."
    )
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for command in COMMANDS:
        own = commands.add_parser(
            command.__name__,
            help=(command.__doc__ or "").partition("\n")[0],
            description=command.__doc__,
        )
        own.set_defaults(run=command(own))
    args = parser.parse_args(argv)
    try:
        return args.run(args) or 0
    except Exception as error:
        fault = _fault_in_a_problem(error)
        if not (fault or isinstance(error, ValueError | OSError | RuntimeError)):
            raise
        print(f"covary: {fault or error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("\ncovary: interrupted.", file=sys.stderr)
        return 130


if __name__ == "__main__":
    sys.exit(main())
