"""The browser's Python beside the book's: every cell, figure and problem of every chapter.

For one chapter: `covary build --only 06 --out DIR`, then
`COVARY_TEST_SITE=DIR pytest tests/browser/test_browser_python.py -k 06-`.
"""

import copy
import json
import re
from functools import cache

import numpy as np
import pytest
from covary import Gaussian, checking, figures
from covary.publishing.notebooks import notebooks, stored, text_output

CHAPTERS = {path.stem: path for path in notebooks("chapters")}
every_chapter = pytest.mark.parametrize("chapter", CHAPTERS)
# The least that a page has downloaded when it makes each request.
LOADED_FOR = {
    "figure": ("python",),
    **dict.fromkeys(["jobs", "check"], ("python", "tutor")),
    **dict.fromkeys(["run", "run_cell"], ("python", "tutor", "extras")),
}


@pytest.fixture(scope="module")
def python_for(browser, site, tmp_path_factory):
    """A function that asks a Python made of the very scripts that a page loads."""
    context = browser.new_context()

    @cache
    def started(start, script, groups):
        text = (site / script).read_text(encoding="utf-8")
        files = json.loads(re.search("^const page = (.*);$", text, re.MULTILINE)[1])["files"]
        folder = (site / script).parent
        parts = [folder / name for group in groups for name in files[group]]
        host = tmp_path_factory.mktemp("python") / "index.html"
        tags = [f'<script src="{path.as_uri()}"></script>' for path in [site / start, *parts]]
        host.write_text("".join(tags), encoding="utf-8")
        page = context.new_page()
        page.goto(host.as_uri())
        page.evaluate("() => { python = covaryRuntime.start() }")
        return lambda request: page.evaluate("text => python.ask(text)", request)

    def asker(html):
        scripts = re.findall(r'src="[./]*([^"]*/(?:start|page)-[^"]*)"', html)
        return lambda text: started(*scripts, LOADED_FOR[text.partition(" ")[0]])(text)

    yield asker
    context.close()


@pytest.fixture(scope="module")
def open_chapter(site, python_for, needs_edition):
    def opened(chapter, edition="en"):
        folder = site if needs_edition(edition) == "en" else site / edition
        html = (folder / "chapters" / f"{chapter}.html").read_text(encoding="utf-8")
        send = python_for(html)

        def ask(handler, **values):
            return json.loads(send(f"{handler} {json.dumps(values)}"))

        ask.send = send
        ask.cells = json.loads(re.search(r'id="covary-cells"[^>]*>(.*?)</script>', html)[1])
        return ask

    return opened


def comparable(text):
    """Without what Jupyter's line wrapping, or the sign of a rounded zero, can change."""
    return re.sub(r"\s", "", re.sub(r"[-+−](?=0(\.0*)?(?![.\d]))", "", text))


@pytest.mark.parametrize(
    ("chapter", "language"), [*((name, "en") for name in CHAPTERS), ("06-gaussian-formulas", "zh")]
)
def test_every_runnable_cell_prints_what_the_book_does(open_chapter, chapter, language):
    ask = open_chapter(chapter, language)
    book = {cell.id: cell for cell in stored(CHAPTERS[chapter], language, fallback=True).cells}
    assert any(cell["runs"] for cell in ask.cells)
    faults = []
    for place, cell in enumerate(ask.cells):
        if cell["runs"]:
            above = [[earlier["source"], False] for earlier in ask.cells[:place]]
            ran = ask("run_cell", source=cell["source"], above=above)
            printed, expected = ran["text"] + ran["error"], text_output(book[cell["id"]])
            if comparable(printed) != comparable(expected):
                faults.append(
                    f"cell {cell['id']} in the page:\n{printed}\nin the book:\n{expected}"
                )
    assert not faults, "\n".join(faults)


@every_chapter
def test_every_figure_shows_the_numbers_of_its_still_frame(open_chapter, chapter):
    ask = open_chapter(chapter)
    for name in figures.of_chapter(chapter[:2]):
        frames = ask("figure", figure=name), json.loads(figures.respond(f'{{"figure": "{name}"}}'))
        live, still = (comparable(re.sub("<[^>]*>", " ", frame["stage"])) for frame in frames)
        assert live == still, name


@every_chapter
def test_every_problem_takes_the_answers_of_its_key(open_chapter, chapter):
    ask = open_chapter(chapter)
    for problem in checking.chapter(chapter):
        for seed in (0, 1) if problem.draw else (0,):
            answers = problem.version(seed).examples()
            given = {"problem": problem.id, "seed": seed, "answers": answers}
            results = {name: ask.send(job) for name, job in ask("jobs", **given).items()}
            for name, verdict in ask("check", **given, results=results).items():
                assert verdict["status"] in ("right", "compare"), (problem.id, seed, name, verdict)


@pytest.fixture(scope="module")
def run(open_chapter):
    ask = open_chapter("06-gaussian-formulas")
    return lambda source, *above: ask("run_cell", source=source, above=above)


def test_running_a_cell_again_starts_from_the_same_state(run):
    above = ["rng = np.random.default_rng(1)\nseen = []\nsame = seen", False]
    source = "seen.append(rng.integers(1000))\nprint(*same)"
    assert run(source, above)["text"] == run(source, above)["text"] == "473\n"
    assert "NameError" in run("seen")["error"]


def test_a_plot_above_still_makes_its_variables(run):
    plot = """
import matplotlib.pyplot as plt
from scipy import stats
fig, (left, right) = plt.subplots(1, 2)
for axes in (left, right):
    (line,) = axes.plot([1, 2])
    total = 3
"""
    assert run("total", [plot, False]) == {"text": "3\n", "error": "", "notes": []}
    assert "Jupyter" in run("plt.plot([1])", [plot, False])["notes"][0]
    assert "Jupyter" in run("import scipy.stats")["error"]


def test_a_fault_in_an_edited_cell_above_is_reported(run):
    assert "ZeroDivisionError" in run("1", ["1 / 0", True])["notes"][0]


def test_a_traceback_shows_only_the_readers_lines(run):
    error = run("def f():\n    return np.linalg.cholesky([[-1]])\nf()")["error"]
    assert error.splitlines() == [
        "line 3: f()",
        "line 2: return np.linalg.cholesky([[-1]])",
        "LinAlgError: Matrix is not positive definite",
    ]
    assert run("x = (")["error"].startswith("line 1: x = (\nSyntaxError")
    assert "RecursionError" in run("def f(): f()\nf()")["error"]


def test_garbage_is_collected_as_in_jupyter(run):
    source = """
for _ in range(45_000):  # 4.5 GB in all, which is more than a page can hold.
    cycle = [bytearray(100_000)]
    cycle.append(cycle)
"""
    assert run(source)["error"] == ""


def test_help_shows_the_librarys_documentation(run):
    ran = run("import covary\nhelp(covary.Gaussian.condition)")
    assert Gaussian.condition.__doc__.splitlines()[0] in ran["text"], ran


def test_output_is_capped(run):
    ran = run("for i in range(100_000): print(i)")
    assert len(ran["text"]) == 20_000
    assert "first 20000 characters" in ran["notes"][0]


def test_what_a_student_is_likely_to_import_is_there(run):
    source = """
import collections, csv, decimal, fractions, itertools, random, statistics, timeit
import numpy.ma, numpy.polynomial
np.testing.assert_allclose(np.fft.ifft(np.fft.fft([1, 2])), [1, 2])
float(np.median([1, 2, 4]))
"""
    assert run(source) == {"text": "2.0\n", "error": "", "notes": []}


@pytest.mark.parametrize(
    "draw",
    [
        "np.random.RandomState(1).rand()",
        "np.random.seed(2) or np.random.normal()",
        "np.random.Generator(np.random.Philox(3)).random()",
        "copy.deepcopy(np.random.default_rng(np.random.SeedSequence(4))).random()",
    ],
)
def test_every_generator_draws_what_it_does_in_jupyter(run, draw):
    expected = eval(draw, {"np": np, "copy": copy})
    assert float(run(f"import copy\nprint({draw})")["text"]) == pytest.approx(expected, rel=1e-14)
