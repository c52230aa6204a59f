"""Every figure in JupyterLab, beside one of the simplest made with `interact` and matplotlib."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

import nbformat
import numpy as np
from covary import chromium, figures

from benchmarks._lab import lab, run_all
from benchmarks._sweep import SWEEP
from benchmarks.timing import Row, worst_and_median

SHOW = """(name) => {
  const notebook = jupyterapp.shell.currentWidget.content;
  notebook.activeCell.model.sharedModel.setSource(`import covary.figures as f; f.show("${name}")`);
  return jupyterapp.commands.execute("notebook:run-cell");
}"""
THEIRS = """
import matplotlib.pyplot as plt, numpy as np, covary as cv
from ipywidgets import interact

@interact(x=(-4, 4, 0.05))
def draw(x=1.5):
    joint, y = cv.Gaussian([0, 0], [[1.69, 1.09], [1.09, 1.44]]), np.linspace(-4.5, 4.5, 120)
    plane, side = plt.subplots(1, 2, figsize=(7.2, 3.3))[1]
    for level in 0.5, 0.95:
        plane.fill(*joint.ellipse(level).points(72).T, alpha=0.2)
    plane.axvline(x)
    for law in joint.marginal([1]), joint.condition({0: x}):
        side.plot(law.pdf(y), y)
    plt.show()
"""

# Each move is one press of an arrow key, timed until the new picture is in the page.
MOVES = """async (handle) => {
  const output = handle.closest(".jp-OutputArea"), times = [];
  const shown = () => output.querySelector("img")?.outerHTML;
  for (let i = 0; i < 40; i++) {
    await new Promise((resolve) => setTimeout(resolve, 150));
    const before = shown(), start = performance.now();
    const drawn = new Promise((done) => {
      const watch = new MutationObserver(() => {
        if (shown() && shown() !== before) done(watch.disconnect());
      });
      watch.observe(output, { subtree: true, childList: true, attributes: true });
    });
    const key = i < 20 ? "ArrowLeft" : "ArrowRight";
    handle.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    await drawn;
    output.getBoundingClientRect();
    times.push((performance.now() - start) / 1000);
  }
  return times;
}"""


def rows() -> Iterator[Row]:
    with (
        tempfile.TemporaryDirectory() as home,
        lab(Path(home)) as address,
        chromium.launch() as browser,
    ):
        notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(THEIRS)])
        notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
        nbformat.write(notebook, Path(home, "notebooks", "race.ipynb"))
        page = browser.new_page(viewport={"width": 1280, "height": 1800})
        run_all(page, address.format("race.ipynb"))
        page.wait_for_selector(".jp-OutputArea img")
        theirs = float(np.median(page.locator(".noUi-handle").evaluate(MOVES)))
        found = []
        for name in (figure.name for figure in figures.every()):
            page.evaluate(SHOW, name)
            moves = page.locator(f'[data-figure="{name}"][data-state=live]').evaluate(SWEEP)
            found.append(Row(name, float(np.median(moves)), "`interact`", theirs))
    yield from worst_and_median("Input to frame in JupyterLab, median move", found)
