"""`covary read`: build the site if the book has changed, and serve it to this computer alone."""

import errno
import io
import re
import sys
import webbrowser
from contextlib import suppress
from functools import lru_cache, partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import Any, BinaryIO

import deflate
from filelock import FileLock

from covary.paths import BOOK, PACKAGE
from covary.publishing import contents, folder

# A browser keeps a reader's progress by address, so the port is the same from day to day.
PORT = 8314
_SOURCES = ["_config.yml", "_toc.yml", "book", "chapters", "exercises", "solutions"]
_COMPRESSED = {".html", ".css", ".js", ".json", ".svg", ".ipynb", ".wasm"}
_NAMED_BY_HASH = re.compile(r"[-.][0-9a-f]{8,}\.\w+$")


@lru_cache(maxsize=64)
def _gzipped(path: Path, version: str) -> bytes:
    return bytes(deflate.gzip_compress(path.read_bytes()))


class _Handler(SimpleHTTPRequestHandler):
    """Static files, compressed, that a browser need not fetch twice."""

    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def send_head(self) -> BinaryIO | None:
        path = Path(self.translate_path(self.path))
        if self.path.partition("?")[0].endswith("/"):
            path /= "index.html"
        if not path.is_file():
            return super().send_head()
        version = f'W/"{path.stat().st_mtime_ns}"'
        unchanged = self.headers["If-None-Match"] == version
        self.send_response(HTTPStatus.NOT_MODIFIED if unchanged else HTTPStatus.OK)
        self.send_header("ETag", version)
        self.send_header("Vary", "Accept-Encoding")
        lasting = _NAMED_BY_HASH.search(path.name)
        self.send_header("Cache-Control", "max-age=31536000, immutable" if lasting else "no-cache")
        if unchanged:
            self.end_headers()
            return None
        if path.suffix in _COMPRESSED and "gzip" in self.headers.get("Accept-Encoding", ""):
            self.send_header("Content-Encoding", "gzip")
            data = _gzipped(path, version)
        else:
            data = path.read_bytes()
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        return io.BytesIO(data)

    def handle(self) -> None:
        # A reader who turns the page hangs up on whatever was still being sent.
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        pass


def server(site: Path, port: int) -> ThreadingHTTPServer:
    """A server of the folder `site` on loopback, not yet started. Port 0 means any free one."""
    if not 0 <= port <= 65535:
        raise ValueError(f"A port is a number from 0 to 65535, not {port}.")
    try:
        return ThreadingHTTPServer(("127.0.0.1", port), partial(_Handler, directory=str(site)))
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            raise
        raise OSError(
            f"Port {port} is in use. If the book is open already, it is at "
            f"http://127.0.0.1:{port}/. Otherwise choose another port with --port."
        ) from None


def bring_up_to_date(site: Path) -> None:
    """Build the site if the book has changed. If that fails, the last good site stays."""
    stamp = site.with_suffix(".stamp")
    with FileLock(site.with_suffix(".lock")):
        sources = folder.fingerprint([PACKAGE, *(BOOK / name for name in _SOURCES)]).encode()
        built = (site / "index.html").exists()
        if built and stamp.exists() and stamp.read_bytes() == sources:
            return
        from covary.publishing.site import build

        try:
            build(site)
        except (ValueError, RuntimeError) as error:
            if not built:
                raise
            print(f"{error}\nShowing the book as it was last built.", file=sys.stderr)
        else:
            folder.write(stamp, sources)


def read(lang: str = "en", port: int | None = None, *, browser: bool = True) -> None:
    """Serve the book until interrupted."""
    site = folder.workshop() / "site"
    with server(site, PORT if port is None else port) as serving:
        bring_up_to_date(site)
        address = f"http://127.0.0.1:{serving.server_port}/{contents.edition_folder(lang)}"
        print(f"The book is at {address}  Press Ctrl+C to stop.", flush=True)
        if browser:
            # A browser that runs in the terminal returns only when it is closed.
            Thread(target=webbrowser.open, args=[address], daemon=True).start()
        with suppress(KeyboardInterrupt):
            serving.serve_forever()
