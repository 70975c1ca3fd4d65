"""Sentences as data. Keys and reports hold a `Message`; only a format turns it into text."""

import gettext
import os
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

LOCALES = Path(__file__).with_name("locales")
DOMAIN = "mlkata"
SOURCE_LANGUAGE = "en"


class Message(NamedTuple):
    """An English template, which is also its gettext id, and the values for its `{fields}`."""

    id: str
    params: Mapping[str, Any]

    @classmethod
    def from_json(cls, data: list[Any]) -> "Message":
        template, params = data
        nested = {name: cls.from_json(v) for name, v in params.items() if isinstance(v, list)}
        return cls(template, params | nested)


def msg(template: str, /, **params: "str | int | float | Message") -> Message:
    """A sentence to be said later, in whichever language is then in use."""
    return Message(template, params)


class _Speaker:
    language = SOURCE_LANGUAGE
    catalogue = gettext.NullTranslations()


def languages() -> list[str]:
    compiled = LOCALES.glob(f"*/LC_MESSAGES/{DOMAIN}.mo")
    return [SOURCE_LANGUAGE, *sorted(path.parts[-3] for path in compiled)]


def system_language() -> str:
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if setting := os.environ.get(variable):
            return setting[:2]
    if sys.platform == "win32":
        import ctypes
        import locale

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")[:2]
    return SOURCE_LANGUAGE


def use_language(code: str) -> None:
    """A language without a catalogue is English."""
    _Speaker.catalogue = gettext.translation(DOMAIN, LOCALES, [code], fallback=True)
    _Speaker.language = _Speaker.catalogue.info().get("language", SOURCE_LANGUAGE)


def language() -> str:
    return _Speaker.language


def say(message: Message) -> str:
    template = _Speaker.catalogue.gettext(message.id)
    if not message.params:
        return template
    params = {k: say(v) if isinstance(v, Message) else v for k, v in message.params.items()}
    return template.format_map(params)


def tr(template: str, /, **params: str | int | float | Message) -> str:
    """A sentence said now."""
    return say(Message(template, params))
