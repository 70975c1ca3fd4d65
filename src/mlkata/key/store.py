"""Finds a kata's key: prebuilt beside its checks, in memory, in the cache, or by building it."""

from collections.abc import Callable
from threading import Lock

from mlkata import course_code
from mlkata.cache import Cache, digest
from mlkata.course import Course, Kata
from mlkata.dependencies import dependencies_of
from mlkata.errors import UngradableError, lacks_openmp, missing_library
from mlkata.fingerprint import kata_fingerprint
from mlkata.key.model import Key
from mlkata.messages import msg


class KeyStore:
    def __init__(
        self,
        course: Course,
        seed: int,
        cache: Cache | None = None,
        on_build: Callable[[Kata], None] = lambda kata: None,
    ) -> None:
        self._course, self._seed, self._cache, self._on_build = course, seed, cache, on_build
        self._loaded: dict[str, tuple[str, Key]] = {}
        self._lock = Lock()

    def get(self, kata: Kata) -> Key:
        dependencies = dependencies_of(self._course, kata)
        fingerprint = kata_fingerprint(kata, dependencies)
        with self._lock:
            if self._loaded.get(kata.name, ("",))[0] != fingerprint:
                course_code.forget_if_changed(kata, dependencies.files)
                self._loaded[kata.name] = fingerprint, self._find(kata, fingerprint)
            return self._loaded[kata.name][1]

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
        from mlkata.key.build import build_key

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
