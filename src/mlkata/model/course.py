"""The katas on offer, read from course folders. Nothing here runs a kata's code."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from mlkata.messages import SOURCE_LANGUAGE, add_translations, msg, tr
from mlkata.model.errors import UsageError
from mlkata.model.settings import parse_toml, typed, wrong_value

CHECKS = Path("tests", "katas")
TRANSLATIONS = "locales"  # a folder in each track
_PACKAGE = Path(__file__).resolve().parents[1]


@dataclass(frozen=True)
class Kata:
    """A kata's place in a course, then the settings of its `kata.toml`."""

    root: Path
    track: str
    name: str
    title: str
    defines: Sequence[str]
    order: float = 1000
    hints: Sequence[str] = ()
    parts: Sequence[str] = ()
    uses: Sequence[str] = ()
    libraries: Sequence[str] = ()
    preload: Sequence[str] = ()
    seconds: float = 5
    fresh_worker_per_case: bool = False
    handout: bool = True

    @property
    def file(self) -> str:
        """Where the answer is, inside a folder of answers."""
        return f"{self.track}/{self.name}.py"

    @property
    def module(self) -> str:
        return f"exercises.{self.track}.{self.name}"

    @property
    def folder(self) -> Path:
        return self.root / CHECKS / self.track / self.name

    @property
    def solution(self) -> Path:
        return self.root / "solutions" / self.file

    @property
    def grading_settings(self) -> str:
        """The settings that can change a verdict, as text to compare."""
        lists = [self.defines, self.parts, self.uses, self.libraries, self.preload]
        return f"{list(map(list, lists))} {self.seconds:g} {self.fresh_worker_per_case}"

    @property
    def prebuilt_key(self) -> Path:
        """Where a course without solutions, such as a handout's, has its key."""
        return self.folder / "key.json"

    def link(self, read: str | None = None) -> str:
        """Returns `anchor` or `TRACK/PAGE#anchor` as a path below `docs/LANGUAGE/`."""
        page, _, anchor = (read or "").rpartition("#")
        page = page or f"{self.track}/{self.name}"
        return f"{page}.md#{anchor}" if anchor else f"{page}.md"

    def page(self, language: str = SOURCE_LANGUAGE) -> Path:
        return self.root / "docs" / language / self.link()


@dataclass(frozen=True)
class Track:
    """A track's name, then the settings of its `track.toml`.

    `secret_libraries` hold data that would give its katas away, so confinement hides them.
    """

    name: str
    title: str
    order: float = 1000
    secret_libraries: Sequence[str] = ()


class Course:
    """The katas of one or more folders, in teaching order.

    A later folder may replace a kata of the first one, under the same track and name. Opening a
    course also brings its tracks' translations into use.
    """

    def __init__(self, roots: Iterable[Path]) -> None:
        self.roots = list(dict.fromkeys(root.resolve() for root in roots))
        self.tracks: dict[str, Track] = {}
        self.katas: dict[str, Kata] = {}
        for root in self.roots:
            self._add(root)
        tracks = sorted(self.tracks.values(), key=lambda track: (track.order, track.name))
        self.tracks = {track.name: track for track in tracks}
        track_names = list(self.tracks)
        katas = sorted(
            self.katas.values(),
            key=lambda kata: (track_names.index(kata.track), kata.order, kata.name),
        )
        self.katas = {kata.name: kata for kata in katas}
        self.modules = {kata.module: kata for kata in katas}
        for kata in katas:
            self._require_sound_names(kata)

    @property
    def secret_libraries(self) -> list[str]:
        return [name for track in self.tracks.values() for name in track.secret_libraries]

    def select(self, names: Sequence[str]) -> list[Kata]:
        """Returns the katas meant by kata names, track names or answer paths; all for no names."""
        if not names:
            return list(self.katas.values())
        chosen: set[str] = set()
        for name in names:
            bare = _bare(name)
            if bare in self.tracks and not name.endswith(".py"):
                chosen.update(kata.name for kata in self.katas.values() if kata.track == bare)
            else:
                chosen.add(self.kata(name).name)
        return [kata for kata in self.katas.values() if kata.name in chosen]

    def kata(self, name: str) -> Kata:
        """Returns the kata that a name or a path means, or raises an error that suggests one."""
        bare = _bare(name)
        if bare in self.katas:
            return self.katas[bare]
        if bare in self.tracks:
            raise UsageError(msg("{name} is a track. Name one of its katas.", name=bare))
        advice = self._suggestion(bare)
        raise UsageError(msg("There is no kata named {name}. {advice}", name=name, advice=advice))

    def with_earlier(self, katas: Iterable[Kata]) -> list[Kata]:
        """Returns these katas and every kata that they may import, directly or not."""
        names = set()
        waiting = [kata.name for kata in katas]
        while waiting:
            name = waiting.pop()
            if name not in names:
                names.add(name)
                waiting += self.kata(name).uses
        return [kata for kata in self.katas.values() if kata.name in names]

    def _add(self, root: Path) -> None:
        if not (root / CHECKS).is_dir():
            message = msg("{folder} is not a course: it has no tests/katas.", folder=str(root))
            raise UsageError(message)
        for path in (root / CHECKS).glob("*/track.toml"):
            self.tracks[path.parent.name] = _read_track(path)
        for path in sorted((root / CHECKS).glob("*/*/kata.toml")):
            kata = _read_kata(root, path)
            if kata.name in self.katas:
                self._require_replaceable(self.katas[kata.name], kata)
            self.katas[kata.name] = kata
            self.tracks.setdefault(kata.track, Track(kata.track, kata.track))
        for track in self.tracks:
            add_translations(root / CHECKS / track / TRANSLATIONS)

    def _require_replaceable(self, earlier: Kata, later: Kata) -> None:
        if earlier.root != self.roots[0] or earlier.track != later.track:
            message = msg(
                "Two katas are named {name}: {one} and {other}. Rename one of them.",
                name=later.name,
                one=str(earlier.folder),
                other=str(later.folder),
            )
            raise UsageError(message)

    def _require_sound_names(self, kata: Kata) -> None:
        if kata.name in self.tracks:
            message = msg(
                "The kata in {folder} has the name of a track. Rename one of them.",
                folder=str(kata.folder),
            )
            raise UsageError(message)
        for name in kata.uses:
            if _bare(name) not in self.katas or _bare(name) == kata.name:
                file = str(kata.folder / "kata.toml")
                raise wrong_value(file, "uses", name, msg("a list of other katas of the course"))

    def _suggestion(self, unknown: str) -> str:
        from difflib import get_close_matches  # slow to import

        meanings = {}
        for kata in self.katas.values():
            for function in kata.defines:
                meanings[function.lower()] = kata.name
        for name in (*self.katas, *self.tracks):
            meanings[name] = name
        close = get_close_matches(unknown, meanings, n=1)
        if close:
            return tr("Did you mean {name}?", name=meanings[close[0]])
        return tr("See kata list.")


def built_in_root() -> Path:
    """Returns the course inside the wheel, or the clone around an editable install."""
    bundled = _PACKAGE / "bundled"
    return bundled if bundled.is_dir() else _PACKAGE.parents[1]


def _bare(name: str) -> str:
    """Returns the last part of a name or a path, as a kata's name is spelt."""
    return Path(name.replace("\\", "/")).name.removesuffix(".py").lower().replace("-", "_")


def _read_track(path: Path) -> Track:
    given = parse_toml(path.read_bytes(), str(path))
    return typed(Track, given, str(path), name=path.parent.name)


def _read_kata(root: Path, path: Path) -> Kata:
    file = str(path)
    track, name = path.parts[-3:-1]
    kata = typed(Kata, parse_toml(path.read_bytes(), file), file, root=root, track=track, name=name)
    if not kata.defines or not all(defined.isidentifier() for defined in kata.defines):
        raise wrong_value(file, "defines", kata.defines, msg("a list of one or more Python names"))
    for name, modules in (("libraries", kata.libraries), ("preload", kata.preload)):
        for module in modules:
            if not all(part.isidentifier() for part in module.split(".")):
                raise wrong_value(file, name, module, msg("a list of names as `import` takes them"))
    if kata.seconds <= 0:
        raise wrong_value(file, "seconds", kata.seconds, msg("more than 0"))
    return kata
