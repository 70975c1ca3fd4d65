"""Binds the package `exercises` to answers given as text, so no answer folder is on the path."""

import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from importlib.machinery import ModuleSpec
from types import ModuleType

from mlkata.worker.inside import stand_ins

PACKAGE = "exercises"
_loaded: list[str] = []  # a search of sys.modules would copy many pages of a forked worker


class _Importer:
    def __init__(
        self, sources: Mapping[str, tuple[str, str]], on_load: Callable[[ModuleType], None]
    ) -> None:
        self.sources = sources
        self.on_load = on_load

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name.partition(".")[0] != PACKAGE:
            return None
        if name.count(".") < 2 or name in self.sources:
            return ModuleSpec(name, self, is_package=name not in self.sources)  # type: ignore[arg-type]
        raise ModuleNotFoundError(f"No module named {name!r}", name=name)

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        _loaded.append(module.__name__)
        if module.__name__ in self.sources:
            module.__file__, text = self.sources[module.__name__]
            setattr(module, stand_ins.NAME, stand_ins.StandIns())
            exec(stand_ins.compiled(text, module.__file__), vars(module))
            self.on_load(module)


@contextmanager
def bound(
    sources: Mapping[str, tuple[str, str]],
    on_load: Callable[[ModuleType], None] = lambda module: None,
) -> Iterator[None]:
    """Inside a `with` block, lets `import exercises.TRACK.KATA` run the given (path, text)."""
    importer = _Importer(sources, on_load)
    _forget()
    sys.meta_path = [importer, *sys.meta_path]  # a new list: another thread may be importing
    try:
        yield
    finally:
        sys.meta_path = [finder for finder in sys.meta_path if finder is not importer]
        _forget()


def _forget() -> None:
    while _loaded:
        sys.modules.pop(_loaded.pop(), None)
