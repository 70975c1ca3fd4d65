"""Files that go into handouts and bundles as they are."""

from pathlib import Path


def template(name: str) -> bytes:
    return Path(__file__).with_name(name).read_bytes()
