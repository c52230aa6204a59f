"""`covary lab`: the reader's own copies of the notebooks, in JupyterLab."""

import os
from pathlib import Path

import nbformat
from tqdm import tqdm

from covary.paths import BOOK
from covary.publishing import contents, folder
from covary.publishing.notebooks import stored


def copy_notebooks(place: Path, lang: str) -> list[str]:
    """Bring the copies in `place` up to date, and return the names of those kept as edited."""
    if place.resolve() == BOOK:
        raise ValueError(f"{place} holds the book's own notebooks. Choose another folder.")
    # A translated notebook must be run for its outputs, which is slow the first time.
    sources = tqdm(contents.notebooks(), desc="Preparing the notebooks", unit="notebook", delay=2)
    files = {source: nbformat.writes(stored(BOOK / source, lang)).encode() for source in sources}
    return folder.update(place, files, prune=False)


def lab(
    lang: str,
    place: Path | None,
    port: int | None,
    *,
    browser: bool = True,
    allow_root: bool = False,
) -> None:
    """Open JupyterLab on the reader's folder, and return when it is shut down."""
    from jupyterlab.labapp import LabApp

    place = (place or Path.home() / "covary-notebooks") / contents.edition_folder(lang)
    kept = copy_notebooks(place, lang)
    print(f"Your notebooks are in {place}", flush=True)
    if kept:
        print(f"Kept as you left them (delete one for a fresh copy): {', '.join(kept)}", flush=True)
    os.chdir(place)
    LabApp.launch_instance(
        [
            "--ip=127.0.0.1",
            # JupyterLab would otherwise ask the network for news, updates and extensions.
            "--LabApp.news_url=None",
            "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
            "--LabApp.extension_manager=readonly",
            "--ServerApp.kernel_websocket_connection_class=covary.publishing.kernel_socket.Prompt",
            "--LabApp.default_url=/lab/tree/book/index.ipynb",
            *([] if port is None else [f"--port={port}"]),
            *([] if browser else ["--no-browser"]),
            *(["--allow-root"] if allow_root else []),
        ]
    )
