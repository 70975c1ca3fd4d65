"""Serves a built site on this machine only."""

import subprocess
from collections.abc import Callable, Sequence
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Lock

from mlkata.model.course import CHECKS, Course
from website import ROOT, BuildError

# Windows takes types from its registry, which is often wrong about these.
_TYPES = {".js": "text/javascript", ".mjs": "text/javascript", ".wasm": "application/wasm"}


def server(
    site: Path, port: int = 0, prefix: str = "", before_page: Callable[[], None] = lambda: None
) -> ThreadingHTTPServer:
    """Returns a server of the site, under a `prefix` such as `/course` and nowhere outside it."""

    class Handler(SimpleHTTPRequestHandler):
        extensions_map = _TYPES

        def do_GET(self) -> None:
            if not self.path.startswith(f"{prefix}/"):
                self.send_error(404)
                return
            if self.path.endswith("/"):
                before_page()
            super().do_GET()

        def end_headers(self) -> None:
            self.send_header("Cache-Control", "no-cache")  # or a preview would show old files
            super().end_headers()

        def translate_path(self, path: str) -> str:
            return super().translate_path(path.removeprefix(prefix))

        def log_message(self, format: str, *args: object) -> None:
            pass

    return ThreadingHTTPServer(("127.0.0.1", port), lambda *a: Handler(*a, directory=str(site)))


def preview(course: Course, site: Path, port: int, build_command: Sequence[str]) -> None:
    """Serves the site, and builds it again when a page is loaded after its sources have changed."""
    folders = [root / name for root in course.roots for name in ("docs", "solutions", CHECKS)]
    built_from: dict[Path, float] = {}
    lock = Lock()

    def refresh() -> None:
        nonlocal built_from
        with lock:
            paths = [ROOT / "mkdocs.yml"]
            for folder in (*folders, ROOT / "website"):
                paths += folder.rglob("[!.]*.*")
            now = {path: path.stat().st_mtime for path in paths if "__pycache__" not in path.parts}
            if now != built_from:
                built_from = now
                subprocess.run(build_command)

    try:
        listening = server(site, port, before_page=refresh)
    except OSError as error:
        raise BuildError(f"Port {port} cannot be used ({error}). Choose a --port.") from error
    with listening:
        refresh()
        print(f"Open http://127.0.0.1:{listening.server_port}/ and reload after an edit.")
        print("Ctrl-C stops the preview.", flush=True)
        listening.serve_forever()
