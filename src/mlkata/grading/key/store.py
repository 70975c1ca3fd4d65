"""Finds a kata's key: prebuilt beside its checks, in memory, in the cache, or by building it."""

from collections.abc import Callable
from threading import Lock

from mlkata.grading.key import course_code
from mlkata.grading.key.contents import Key
from mlkata.grading.key.dependencies import dependencies_of
from mlkata.grading.key.fingerprint import kata_fingerprint
from mlkata.messages import msg
from mlkata.model.course import Course, Kata
from mlkata.model.errors import UngradableError, lacks_openmp, missing_library
from mlkata.support.cache import Cache, digest


class KeyStore:
    """The keys of one course on one seed. `on_build` is called before a key is built."""

    def __init__(
        self,
        course: Course,
        seed: int,
        cache: Cache | None = None,
        on_build: Callable[[Kata], None] = lambda kata: None,
    ) -> None:
        self._course = course
        self._seed = seed
        self._cache = cache
        self._on_build = on_build
        self._keys: dict[str, Key] = {}
        self._fingerprints: dict[str, str] = {}
        self._lock = Lock()

    def get(self, kata: Kata) -> Key:
        """Returns the kata's key, as its files are now."""
        dependencies = dependencies_of(self._course, kata)
        fingerprint = kata_fingerprint(kata, dependencies)
        with self._lock:
            if self._fingerprints.get(kata.name) != fingerprint:
                course_code.forget_if_changed(kata, dependencies.files)
                self._keys[kata.name] = self._find(kata, fingerprint)
                self._fingerprints[kata.name] = fingerprint
            return self._keys[kata.name]

    def _find(self, kata: Kata, fingerprint: str) -> Key:
        if kata.prebuilt_key.exists():
            key = Key.decode(kata.prebuilt_key.read_bytes())
            if key.seed != self._seed:
                raise UngradableError(msg("This course has cases for its own seed only."))
            return key
        name = f"{kata.name}-{digest(str(self._seed))[:12]}"
        if self._cache and (stored := self._cache.get(name, fingerprint)):
            return Key.decode(stored)
        self._on_build(kata)
        key = self._build(kata)
        if self._cache:
            self._cache.put(name, fingerprint, key.encode())
        return key

    def _build(self, kata: Kata) -> Key:
        from mlkata.grading.key.build import build_key

        try:
            return build_key(self._course, kata, self._seed)
        except ImportError as error:
            if str(error.name).startswith(("mlkata", "exercises")):  # the course's own fault
                raise
            raise missing_library(str(error.name).partition(".")[0], str(error)) from error
        except OSError as error:
            if lacks_openmp(str(error)):
                raise missing_library("lightgbm", str(error)) from error
            raise
