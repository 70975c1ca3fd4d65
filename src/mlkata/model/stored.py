"""Reads stored files, each of which carries the number of its format."""

import json
from pathlib import Path
from typing import Any

from mlkata.messages import msg
from mlkata.model.errors import UsageError


def require_known_format(data: dict[str, Any], newest: int, file: str) -> None:
    """Refuses what a later release has stored, which this one might damage."""
    version = data.get("format")
    if isinstance(version, int) and version > newest:
        raise UsageError(msg("{file} is from a newer mlkata. Upgrade mlkata.", file=file))


def parse_stored(content: bytes, newest: int, file: str) -> dict[str, Any] | None:
    """Returns the JSON object in a stored file, or None if the file is damaged."""
    try:
        data = json.loads(content)
    except (ValueError, RecursionError):
        return None
    if not isinstance(data, dict):
        return None
    require_known_format(data, newest, file)
    return data


def read_stored(path: Path, newest: int) -> dict[str, Any] | None:
    """Returns the JSON object in a stored file, or None if the file is missing or damaged."""
    try:
        return parse_stored(path.read_bytes(), newest, str(path))
    except FileNotFoundError:
        return None
