"""A reader's JupyterLab, started by `covary lab` and driven in a browser. Tests use it too."""

import os
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Thread
from typing import Any

RUN_ALL = """async () => {
  const { commands, shell } = jupyterapp;
  await shell.currentWidget.sessionContext.ready;
  await commands.execute("notebook:run-all-cells");
}"""


@contextmanager
def lab(home: Path, *options: str) -> Iterator[str]:
    """Serve `home`/notebooks, with Jupyter's own files in `home`. The URL has {} for a path."""
    (home / "jupyter_lab_config.json").write_text(
        '{"LabApp": {"expose_app_in_browser": true}}', encoding="utf-8"
    )
    own = dict.fromkeys(["JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "IPYTHONDIR"], str(home))
    command = ["lab", "--dir", str(home / "notebooks"), "--no-browser", "--allow-root", *options]
    with subprocess.Popen(
        [sys.executable, "-m", "covary.cli", *command],
        env=os.environ | own,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        encoding="utf-8",
    ) as process:
        assert process.stderr
        try:
            log = ""
            while not (found := re.search(r"(http://127\.0\.0\.1:\d+)/\S*\?(token=\w+)\s", log)):
                if not (line := process.stderr.readline()):
                    raise RuntimeError(f"JupyterLab did not start:\n{log}")
                log += line
            Thread(target=process.stderr.read, daemon=True).start()
            yield f"{found[1]}/doc/tree/{{}}?{found[2]}"
        finally:
            process.terminate()


def run_all(page: Any, address: str) -> None:
    """Open a notebook and run its cells."""
    page.goto(address)
    page.wait_for_function(
        "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel"
    )
    page.evaluate(RUN_ALL)
