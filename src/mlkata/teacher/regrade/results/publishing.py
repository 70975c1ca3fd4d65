"""Puts a run's files in place. Until all are drafted, the earlier results are not touched."""

import shutil
import signal
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from mlkata.support.cache import digest
from mlkata.support.files import write_atomically
from mlkata.teacher.regrade import record
from mlkata.teacher.regrade.book import corrections
from mlkata.teacher.regrade.record import Record


def publish(
    out: Path, files: Iterable[tuple[str, str | bytes]], now: Record, earlier: Record | None
) -> list[Path]:
    """Replaces the results in `out`, and returns the copies kept of files that were edited."""
    draft = out / record.FOLDER / "draft"
    shutil.rmtree(draft, ignore_errors=True)
    try:
        for name, content in files:
            data = content.encode(errors="replace") if isinstance(content, str) else content
            write_atomically(draft / name, data, durable=name.endswith(".csv"))
            now.written[name] = digest(data)
        write_atomically(draft / record.FILE, now.encode())
        before = earlier.written if earlier else {}
        kept = _keep_edited(out, before, now)
        with _uninterrupted():
            for name in (*now.written, record.FILE):
                (out / name).parent.mkdir(exist_ok=True)
                (draft / name).replace(out / name)
            for name in before.keys() - now.written.keys():
                if (out / name).resolve().is_relative_to(out.resolve()):
                    (out / name).unlink(missing_ok=True)
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    if not (out / corrections.FILE).exists():
        write_atomically(out / corrections.FILE, corrections.TEMPLATE)
    return kept


def _keep_edited(out: Path, before: dict[str, str], now: Record) -> list[Path]:
    kept = []
    for name in {**before, **now.written}:
        path = out / name
        if path.is_file() and name != record.ROSTER:
            # Opened for writing, so that a file held by Excel stops the run before any change.
            with path.open("r+b") as file:
                content = file.read()
            found = digest(content)
            if found not in (before.get(name), now.written.get(name)):
                kept.append(path.with_stem(f"{path.stem}.edited-{found[:8]}"))
                write_atomically(kept[-1], content)
    return kept


@contextmanager
def _uninterrupted() -> Iterator[None]:
    numbers = (signal.SIGINT, signal.SIGTERM)
    handlers = {number: signal.signal(number, signal.SIG_IGN) for number in numbers}
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
