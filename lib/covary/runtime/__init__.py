"""Python in the browser: Pyodide, NumPy and chosen files of ours, packed as classic scripts.

A page opened from `file://` may fetch nothing, but it may load scripts. So each group of files is
one script that holds them gzipped, in base64, under a name made from its content. A page that
has the scripts calls `covaryRuntime.start()`, which `start.js` describes.
"""

import base64
import hashlib
import json
import shutil
from collections.abc import Mapping
from pathlib import Path

import deflate

from covary import assets
from covary.paths import PACKAGE
from covary.runtime import bytecode, trimming

HERE = Path(__file__).parent
ROOT = "/book"
# A cell may list the source of the mathematics. These need only their bytecode.
NEVER_LISTED = tuple(f"{ROOT}/lib/{name}/" for name in ("covary/figures", "markdown_it", "mdurl"))


def pack(folder: Path, files: Mapping[str, bytes], entry: str) -> list[str]:
    """Write into `folder` the scripts that run `files` in a worker, and return their names.

    The files appear under `ROOT`, and both it and its `lib` are on `sys.path`. `entry` names the
    function, as "module:function", that is given each request's text and returns the reply's.
    The script named `extras-…` may be left unloaded until a reader's own code is to run.
    """
    folder.mkdir(parents=True, exist_ok=True)
    interpreter, worker, starter = (
        (HERE / f"{name}.js").read_text(encoding="utf-8")
        for name in ("interpreter", "worker", "start")
    )
    path = f"{trimming.STDLIB}:{ROOT}/lib:{ROOT}"
    settings = json.dumps({"root": ROOT, "path": path, "entry": entry})
    start = f"({starter})({json.dumps(interpreter + worker)}, {settings});\n"
    names = [write_hashed(folder, "start.js", start)]
    for script in sorted(_third_party().iterdir()):
        names.append(script.name)
        if not (folder / script.name).exists():
            shutil.copyfile(script, folder / script.name)
    return [*names, pack_files(folder, "covary", files)]


def pack_files(folder: Path, name: str, files: Mapping[str, bytes]) -> str:
    """Write one more script of `files` for the worker, and return its name."""
    placed = {f"{ROOT}/{path}": data for path, data in files.items()}
    imported = {path: data for path, data in placed.items() if path.startswith(f"{ROOT}/lib/")}
    for path, code in bytecode.compiled(imported, optimize=0).items():
        parent, _, module = path.removesuffix(".py").rpartition("/")
        if path.startswith(NEVER_LISTED):
            del placed[path]
            placed[f"{path}c"] = code
        else:
            placed[f"{parent}/__pycache__/{module}.{bytecode.TAG}.pyc"] = code
    return write_hashed(folder, f"{name}.js", _script(placed))


def sources(folder: Path, prefix: str) -> dict[str, bytes]:
    """Every file in and below `folder`, with `prefix` in place of `folder` in its path."""
    found = [path.relative_to(folder) for path in sorted(folder.rglob("*")) if path.is_file()]
    return {
        f"{prefix}/{path.as_posix()}": (folder / path).read_bytes()
        for path in found
        if not any(part.startswith((".", "__pycache__")) for part in path.parts)
    }


def library(*subpackages: str) -> dict[str, bytes]:
    """The top-level modules of covary, and those of its `subpackages` that are named."""
    files = {f"lib/covary/{path.name}": path.read_bytes() for path in PACKAGE.glob("*.py")}
    for name in subpackages:
        files |= sources(PACKAGE / name, f"lib/covary/{name}")
    return files


def write_hashed(folder: Path, name: str, text: str) -> str:
    """Write `text` under `name` with its hash added, so that a browser may keep it for ever."""
    data = text.encode()
    stem, _, suffix = name.rpartition(".")
    hashed = f"{stem}-{hashlib.sha256(data).hexdigest()[:12]}.{suffix}"
    (folder / hashed).write_bytes(data)
    return hashed


def _script(files: Mapping[str, bytes]) -> str:
    # Files of one kind compress better side by side.
    paths = sorted(files, key=lambda path: (path.rpartition(".")[2], path))
    # At its highest level, libdeflate writes gzip that is 4% smaller than zlib's.
    packed = deflate.gzip_compress(b"".join(files[path] for path in paths), 12)
    part = {
        "sizes": [[path, len(files[path])] for path in paths],
        "data": base64.b64encode(packed).decode(),
    }
    return f"(globalThis.covaryParts ??= []).push({json.dumps(part)});\n"


def _third_party() -> Path:
    def fill(folder: Path) -> None:
        python, numpy = trimming.stdlib(), trimming.numpy()
        extras = {
            path: files.pop(path)
            for files in (python, numpy)
            for path in list(filter(trimming.FOR_READERS.match, files))
        }
        parts = {"pyodide": trimming.interpreter(), "python": python, "numpy": numpy}
        for name, files in (parts | {"extras": extras}).items():
            write_hashed(folder, f"{name}.js", _script(files))

    recipe = hashlib.sha256(repr([assets.PINS[name] for name in trimming.PINNED]).encode())
    for source in sorted([*HERE.glob("*.py"), HERE / "compile.mjs"]):
        recipe.update(source.read_bytes())
    return assets.cached(f"runtime-{recipe.hexdigest()[:12]}", fill)
