"""Reads a TOML file into a dataclass. A wrong or unknown setting is refused by name."""

import dataclasses
import math
import tomllib
from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from mlkata.messages import Message, msg, tr
from mlkata.model.errors import UsageError

Settings = TypeVar("Settings")


def parse_toml(content: bytes, file: str) -> dict[str, Any]:
    """Returns the file's settings as they are, with no check of their names or types."""
    try:
        return tomllib.loads(content.decode("utf-8-sig"))
    except ValueError as error:
        message = msg("{file} cannot be read: {error}", file=file, error=str(error))
        raise UsageError(message) from error


def typed(kind: type[Settings], given: Mapping[str, Any], file: str, **fixed: Any) -> Settings:
    """Returns the dataclass `kind`, filled with the settings that a file gives.

    `fixed` fills the fields that the file may not set.
    """
    assert dataclasses.is_dataclass(kind)
    fields = {field.name: field for field in dataclasses.fields(kind) if field.name not in fixed}
    for name, value in given.items():
        if name not in fields:
            raise _unknown(file, name, list(fields))
        require_type(file, name, value, fields[name].type)
    for name, field in fields.items():
        has_default = field.default is not dataclasses.MISSING
        has_factory = field.default_factory is not dataclasses.MISSING
        if name not in given and not has_default and not has_factory:
            raise UsageError(msg("{file} lacks the setting {name}.", file=file, name=name))
    return kind(**fixed, **given)


def require_type(file: str, name: str, value: object, kind: object) -> None:
    """Refuses a value that is not of this type. Every `int` setting is a count or a seed."""
    if kind in (str, str | None):
        fits = isinstance(value, str)
        wanted = msg("text in quotation marks")
    elif kind in (int, int | None):
        fits = type(value) is int and value >= 0
        wanted = msg("a whole number from 0 up")
    elif kind is float:
        fits = type(value) is int or (type(value) is float and math.isfinite(value))
        wanted = msg("a number, without quotation marks")
    elif kind in (bool, bool | None):
        fits = isinstance(value, bool)
        wanted = msg("true or false, without quotation marks")
    elif kind == Sequence[str]:
        fits = isinstance(value, list) and all(isinstance(item, str) for item in value)
        wanted = msg('a list of texts, such as ["a", "b"]')
    elif kind == Mapping[str, int]:
        fits = isinstance(value, dict)
        wanted = msg("a table, under the line [{name}]", name=name)
    else:
        raise TypeError(f"a setting cannot be of the type {kind}")
    if not fits:
        raise wrong_value(file, name, value, wanted)
    if isinstance(value, dict):
        for inner_name, inner_value in value.items():
            require_type(file, f"{name}.{inner_name}", inner_value, int)


def wrong_value(file: str, name: str, value: object, wanted: Message) -> UsageError:
    """Returns the error for a setting that has another value than it should."""
    shown = str(value).lower() if isinstance(value, bool) else repr(value)[:60]
    return UsageError(
        msg(
            "{file}: {name} must be {wanted}, not {value}.",
            file=file,
            name=name,
            wanted=wanted,
            value=shown,
        )
    )


def _unknown(file: str, name: str, known: list[str]) -> UsageError:
    from difflib import get_close_matches  # slow to import

    close = get_close_matches(name.lower(), known, n=1)
    if close:
        advice = tr("Did you mean {name}?", name=close[0])
    else:
        advice = tr("The settings are: {names}.", names=", ".join(known))
    return UsageError(
        msg("{file}: there is no setting {name}. {advice}", file=file, name=name, advice=advice)
    )
