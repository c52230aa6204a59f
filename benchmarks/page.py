"""What a reader waits for in the page, beside the time allowed. `COVARY_TEST_SITE` names a site
that is already built; otherwise one is built first.
"""

import os
import tempfile
from collections.abc import Iterator
from pathlib import Path
from threading import Thread
from typing import Any

import numpy as np
from covary import checking, chromium
from covary.publishing.server import server
from covary.publishing.site import build

from benchmarks import _stock_pyodide
from benchmarks._sweep import SWEEP
from benchmarks.timing import Row, worst_and_median

CHAPTER = "chapters/06-gaussian-formulas.html"
FIGURE = ".live .covary-figure"
EDITIONS = "**/chapters/*.html"
VISITS = 3
# A new window keeps the browser busy for half a second, with no page in it.
SETTLING_MS = 1000
READING_MS = 3000

NOTE_FRAMES = (
    "addEventListener('covary-frame', () => (window.drawnAt ??= []).push(performance.now()))"
)
DOWNLOADED = "performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)"
PAINTED_AT = """Math.max(
  performance.getEntriesByName("first-contentful-paint")[0].startTime,
  performance.getEntriesByType("navigation")[0].domInteractive)"""
MOMENTS = f"[{PAINTED_AT}, drawnAt[0], drawnAt.at(-1)]"
ALL_LIVE = "!document.querySelector('.covary-figure[data-state=still]')"

CHECK = """async (exercise, answers) => {
  for (const [name, text] of Object.entries(answers)) {
    const part = exercise.querySelector(`[data-part="${name}"]`);
    const box = [...part.querySelectorAll("[type=radio]")].find((radio) => radio.value === text);
    if (box) box.click();
    else part.querySelector("input, textarea").value = text;
  }
  const start = performance.now();
  exercise.querySelector(".cv-check").click();
  await new Promise((done) => new MutationObserver(done).observe(exercise, {
    attributeFilter: ["data-busy"],
  }));
  if (exercise.querySelector('[data-status="wrong"], [data-status="blank"]')) throw Error("wrong");
  return (performance.now() - start) / 1000;
}"""


def rows() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as scratch:
        site = Path(os.environ.get("COVARY_TEST_SITE") or scratch)
        if site == Path(scratch):
            build(site)
        with server(site, 0) as serving, chromium.launch() as browser:
            Thread(target=serving.serve_forever, daemon=True).start()
            root = f"http://127.0.0.1:{serving.server_port}"
            chapters = [f"{root}/{path}" for path in _pages(site, "chapters/*.html")]
            yield from _loading(browser, chapters)
            yield from _downloads(browser, [f"{root}/{path}" for path in _pages(site, EDITIONS)])
            yield from _checking(browser, root)
            yield from _frames(browser, chapters)
            serving.shutdown()


def _pages(site: Path, pattern: str) -> list[str]:
    return sorted(path.relative_to(site).as_posix() for path in site.glob(pattern))


def _open(browser: Any, address: str, done: str = ALL_LIVE, settling: float = 0) -> Any:
    """A first visit, once its figures are live."""
    page = browser.new_page()
    page.add_init_script(NOTE_FRAMES)
    page.wait_for_timeout(settling)
    page.goto(address)
    page.wait_for_function(done, polling=200)
    return page


def _loading(browser: Any, chapters: list[str]) -> Iterator[Row]:
    def seconds(address: str, done: str, moments: str) -> Any:
        with _open(browser, address, done, SETTLING_MS) as page:
            return np.array(page.evaluate(moments)) / 1000

    times, stock = {}, []
    with _stock_pyodide.served() as blank:
        for address in chapters:
            visits = [seconds(address, ALL_LIVE, MOMENTS) for _ in range(VISITS)]
            times[f"chapter {int(Path(address).name[:2])}"] = np.median(visits, axis=0)
            stock.append(seconds(blank, "window.readyAt", "readyAt"))
    stages = {"Readable": 1, "Live, the nearest figure": 1.5, "Live, the last figure": 1.5}
    for i, (stage, allowed) in enumerate(stages.items()):
        rows = [Row(name, moments[i], "the target", allowed) for name, moments in times.items()]
        yield from worst_and_median(stage, rows)
    last = float(np.median([moments[-1] for moments in times.values()]))
    peer = "Pyodide and NumPy as they come, in a blank page"
    yield Row("Live, the last figure: the median", last, peer, float(np.median(stock)))


def _downloads(browser: Any, chapters: list[str]) -> Iterator[Row]:
    """Bytes on the wire, once a reader has also edited and run a cell and asked for new numbers."""
    sizes = []
    for address in chapters:
        with _open(browser, address) as page:
            cell = page.locator(".cv-runnable").first
            cell.locator(".cv-edit").click()
            cell.locator(".cv-run").click()
            page.locator(".cv-new").first.click()
            for done in ("[data-ran]", "[data-seed='1']", ".CodeMirror"):
                page.wait_for_selector(done, state="attached")
            sizes.append(page.evaluate(DOWNLOADED) / 1e6)
    yield Row("A first visit that uses everything, the largest", max(sizes), "the target", 9, "MB")


def _checking(browser: Any, root: str) -> Iterator[Row]:
    slowest: dict[str, float] = {}
    with _open(browser, f"{root}/{CHAPTER}") as page:
        for problem in checking.chapter("06"):
            version = problem.version()
            kinds = {part.kind for part in version.parts.values()}
            if "setting" in kinds:
                continue
            answers = {name: str(answer) for name, answer in version.examples().items()}
            exercise = page.locator(f'[data-problem="{problem.id}"]')
            # The first check may have to start the Python that runs a reader's code.
            times = [exercise.evaluate(CHECK, answers) for _ in range(4)][1:]
            kind = next(iter(kinds & {"sampler", "function"}), "typed answer")
            slowest[kind] = max(slowest.get(kind, 0), float(np.median(times)))
    for kind, seconds in slowest.items():
        yield Row(f"Checking a {kind}", seconds, "the target", 1 if kind == "sampler" else 0.1)


def _frames(browser: Any, chapters: list[str]) -> Iterator[Row]:
    def sweep(figure: Any) -> Row:
        seconds = float(np.percentile(figure.evaluate(SWEEP), 95))
        return Row(figure.get_attribute("data-figure"), seconds, "the target", 0.02)

    rows: list[Row] = []
    hasty = []
    for address in chapters:
        with _open(browser, address) as page:
            page.wait_for_timeout(READING_MS)
            rows += map(sweep, page.locator(FIGURE).all())
        with _open(browser, address) as page:
            hasty.append(sweep(page.locator(FIGURE).first))
    yield from worst_and_median("Input to frame, 95th percentile", rows)
    yield from worst_and_median(
        "The same for a first figure, moved half a second after it is live", hasty
    )
