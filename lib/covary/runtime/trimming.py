"""What of Pyodide, the standard library and NumPy a reader downloads, and where it is put."""

import re
import zipfile
from pathlib import Path

from covary import assets
from covary.runtime import bytecode

PINNED = ["pyodide", "numpy"]
STDLIB = "/lib/python3.14"
SITE_PACKAGES = f"{STDLIB}/site-packages"

# Networks, terminals, processes, debuggers, file formats and the bridge to JavaScript have no use
# in a page.
UNUSED_STDLIB = """
    __hello__ __phello__ _aix_support _android_support _apple_support _ios_support _osx_support
    _py_abc _pydatetime _pydecimal _pyio _pyodide antigravity asyncio bdb cProfile cmd compileall
    configparser dbm doctest filecmp fileinput ftplib getopt getpass http imaplib mailbox mimetypes
    modulefinder multiprocessing netrc nturl2path optparse pdb pickletools plistlib poplib profile
    pstats pty py_compile pyclbr pydoc_data pyodide quopri rlcompleter runpy sched shelve smtplib
    socket socketserver sqlite3 sre_compile sre_constants sre_parse ssl stringprep symtable tabnanny
    tarfile this tomllib trace tty uuid wave webbrowser wsgiref xml xmlrpc zipapp zoneinfo
""".split()  # noqa: SIM905
UNUSED_WITHIN_STDLIB = re.compile(
    # The interpreter has the import system built in.
    r"importlib/_bootstrap|zipimport"
    r"|email/(?!__init__)|unittest/(async_case|mock)|urllib/(?!__init__|parse)"
    r"|concurrent/(interpreters|futures/(interpreter|process))|logging/(config|handlers)"
    r"|_pyrepl/(?!__init__|pager)"
)
USED_ENCODINGS = """
    __init__ aliases ascii cp437 cp1252 latin_1 raw_unicode_escape unicode_escape
    utf_8 utf_8_sig utf_16 utf_16_be utf_16_le utf_32 utf_32_be utf_32_le
""".split()  # noqa: SIM905
UNUSED_IN_NUMPY = re.compile(
    r"/(tests|f2py|_pyinstaller|_examples|conftest)\b|_tests\.|/_simd\.|/lapack_lite\."
)
RANDOM = f"{SITE_PACKAGES}/numpy/random/__init__.py"
# Each of these is slow to import, and is replaced by the code given here.
REPLACED = {
    # They only attach documentation, which is stripped everywhere else.
    f"{SITE_PACKAGES}/numpy/_core/_add_newdocs.py": b"",
    f"{SITE_PACKAGES}/numpy/_core/_add_newdocs_scalars.py": b"",
    RANDOM: (Path(__file__).parent / "lazy_random.py").read_bytes(),
}
SCRIPT_EDITS = {
    # It becomes the body of a function. As a module it would need a `data:` address of a megabyte,
    # which a browser is slow to read.
    b"export default ": b"return ",
    # Emscripten lists all 8,500 of the interpreter's symbols, and reads the list again for each of
    # NumPy's libraries. With these, it lists a symbol when a library asks for it.
    b"var GOT={};": b"var GOT={},offered={__proto__:null};",
    b"updateGOT(origExports);": b"offered=origExports;",
    b"{var rtn=GOT[symName];": (
        b"{if(symName in offered)updateGOT({[symName]:offered[symName]},true);var rtn=GOT[symName];"
    ),
}
# Only code that a reader writes needs these; most are here for the sake of numpy.testing.
FOR_READERS = re.compile(
    rf"{STDLIB}/(argparse|concurrent|difflib|email|gettext|importlib/metadata|subprocess"
    r"|_pyrepl|pydoc|selectors|unittest|tracemalloc|site-packages/numpy/testing)\b"
)


def interpreter() -> dict[str, bytes]:
    """CPython in WebAssembly, and the script that gives it files and links NumPy to it."""
    folder = assets.package("pyodide")
    script = (folder / "pyodide.asm.mjs").read_bytes()
    for old, new in SCRIPT_EDITS.items():
        before, after = script.split(old)
        script = before + new + after
    return {
        "pyodide.asm.mjs": b'"use strict";' + script.replace(b"import.meta.url", b'"file:///"'),
        "pyodide.asm.wasm": (folder / "pyodide.asm.wasm").read_bytes(),
    }


def stdlib() -> dict[str, bytes]:
    """The standard library, as loose files, which import faster than a zip."""
    with zipfile.ZipFile(assets.package("pyodide") / "python_stdlib.zip") as archive:
        names = filter(_used, archive.namelist())
        return _sourceless({f"{STDLIB}/{name}": archive.read(name) for name in names})


def numpy() -> dict[str, bytes]:
    """NumPy, with its licences."""
    root = assets.package("numpy")
    files = {}
    for path in root.rglob("*"):
        name = path.relative_to(root).as_posix()
        wanted = path.suffix in (".py", ".so") or path.name.startswith(("LICENSE", "METADATA"))
        if wanted and not UNUSED_IN_NUMPY.search(name):
            files[f"{SITE_PACKAGES}/{name}"] = path.read_bytes()
    files[RANDOM.replace("__init__", "_whole")] = files[RANDOM]
    return _sourceless(files)


def _used(name: str) -> bool:
    top, *below = name.removesuffix(".py").split("/")
    if top == "encodings":
        return below[0] in USED_ENCODINGS
    return not (name.endswith("/") or top in UNUSED_STDLIB or UNUSED_WITHIN_STDLIB.match(name))


def _sourceless(files: dict[str, bytes]) -> dict[str, bytes]:
    files = {path: REPLACED.get(path, data) for path, data in files.items()}
    code = bytecode.compiled(files, optimize=2)
    others = {path: data for path, data in files.items() if path not in code}
    return others | {f"{path}c": data for path, data in code.items()}
