"""Sentences in the user's language.

`tr` gives a sentence now. `msg` keeps it as data, to be stored in a key or a report and said later:

    >>> tr("Row {row} is missing.", row=3)
    'Row 3 is missing.'
    >>> say(msg("Row {row} is missing.", row=3))
    'Row 3 is missing.'

The English text is also the id of its translations, so it must be written out in the call.
"""

import os
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from mlkata.support.catalogues import catalogue_languages, read_catalogue

LOCALES = Path(__file__).with_name("locales")
SOURCE_LANGUAGE = "en"


class Message(NamedTuple):
    """An English template, which is also its id, and the values for its `{fields}`."""

    id: str
    params: Mapping[str, Any]

    @classmethod
    def of(cls, text: str) -> "Message":
        """Returns the message for a text from a course's files, such as a hint or a title."""
        return cls(text, {})

    @classmethod
    def from_json(cls, data: list[Any]) -> "Message":
        template, stored_params = data
        params = {}
        for name, value in stored_params.items():
            params[name] = cls.from_json(value) if isinstance(value, list) else value
        return cls(template, params)


def msg(template: str, /, **params: "str | int | float | Message") -> Message:
    """Returns a sentence to be said later, in whichever language is then in use."""
    return Message(template, params)


def tr(template: str, /, **params: str | int | float | Message) -> str:
    """Returns a sentence in the language in use."""
    return say(Message(template, params))


def translated(text: str) -> str:
    """Returns a text from a course's files, such as a hint or a title, in the language in use."""
    return _speaker.catalogue().get(text, text)


def say(message: Message) -> str:
    """Returns a message as text, in the language in use."""
    template = translated(message.id)
    if not message.params:
        return template
    params = {}
    for name, value in message.params.items():
        params[name] = say(value) if isinstance(value, Message) else value
    return template.format_map(params)


def language() -> str:
    """Returns the code of the language in use."""
    return _speaker.language


def languages() -> list[str]:
    """Returns the codes of the languages that mlkata speaks."""
    return [SOURCE_LANGUAGE, *catalogue_languages(LOCALES)]


def use_language(code: str) -> None:
    """Speaks this language from now on, or English if mlkata has no catalogue for it."""
    _speaker.language = code if code in languages() else SOURCE_LANGUAGE
    _speaker.forget()


def add_translations(folder: Path) -> None:
    """Also uses the catalogues in this folder, if it has any. A later folder's text wins."""
    if folder not in _speaker.folders:
        _speaker.folders.append(folder)
        _speaker.forget()


def system_language() -> str:
    """Returns the two letters of the language that the user has chosen for their system."""
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if setting := os.environ.get(variable):
            return setting[:2]
    if sys.platform == "win32":
        import ctypes
        import locale

        number = ctypes.windll.kernel32.GetUserDefaultUILanguage()
        return locale.windows_locale.get(number, "")[:2]
    return SOURCE_LANGUAGE


class _Speaker:
    """The language in use, and its catalogues, which are read when a text is first needed."""

    def __init__(self) -> None:
        self.language = SOURCE_LANGUAGE
        self.folders = [LOCALES]
        self._catalogue: dict[str, str] | None = None

    def forget(self) -> None:
        self._catalogue = None

    def catalogue(self) -> dict[str, str]:
        texts = self._catalogue
        if texts is None:
            texts = {}
            if self.language != SOURCE_LANGUAGE:
                for folder in self.folders:
                    texts.update(read_catalogue(folder, self.language))
            self._catalogue = texts
        return texts


_speaker = _Speaker()
