"""The peer of a chapter's start: a blank page that loads Pyodide and NumPy as they come."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

from covary import assets
from covary.publishing.server import server

PAGE = """<!doctype html><script type="module">
import { loadPyodide } from "./pyodide.mjs";
const numpy = fetch("numpy.zip").then((response) => response.arrayBuffer());
const pyodide = await loadPyodide();
pyodide.unpackArchive(await numpy, "zip");
pyodide.runPython("import numpy; numpy.random.default_rng(0)");
window.readyAt = performance.now();
</script>"""


@contextmanager
def served() -> Iterator[str]:
    """The page's address. It sets `readyAt` when it has finished."""
    with TemporaryDirectory() as scratch:
        folder = Path(shutil.copytree(assets.package("pyodide"), Path(scratch, "site")))
        shutil.make_archive(str(folder / "numpy"), "zip", assets.package("numpy"))
        (folder / "index.html").write_text(PAGE, encoding="utf-8")
        with server(folder, 0) as serving:
            Thread(target=serving.serve_forever, daemon=True).start()
            yield f"http://127.0.0.1:{serving.server_port}/"
            serving.shutdown()
