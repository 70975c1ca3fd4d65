"""Keys kept beside the grades, so that a rerun on other library versions has the same cases."""

from pathlib import Path

from mlkata.grading.key.contents import Key
from mlkata.grading.key.store import KeyStore
from mlkata.model.course import Course, Kata
from mlkata.support.cache import Cache
from mlkata.teacher.regrade.marking.key_names import key_name, key_seal


class SavedKeys(KeyStore):
    def __init__(self, course: Course, seed: int, folder: Path) -> None:
        super().__init__(course, seed)
        self._saved = Cache(folder)
        self._ready: dict[str, Key] = {}

    def get(self, kata: Kata) -> Key:
        if kata.name not in self._ready:
            name = key_name(self._course, kata, self._seed)
            seal = key_seal(self._course, kata, self._seed)
            if stored := self._saved.get(name, seal):
                self._ready[kata.name] = Key.decode(stored)
            else:
                self._ready[kata.name] = super().get(kata)
                self._saved.put(name, seal, self._ready[kata.name].encode())
        return self._ready[kata.name]
