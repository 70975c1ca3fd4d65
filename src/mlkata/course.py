"""The katas on offer, read from course folders. Nothing here runs a kata's code."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from mlkata.errors import UsageError
from mlkata.messages import SOURCE_LANGUAGE, msg, tr
from mlkata.settings import parse_toml, typed, wrong_value

CHECKS = Path("tests", "katas")
_PACKAGE = Path(__file__).resolve().parent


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
        """A course without solutions, such as a handout's, has this instead."""
        return self.folder / "key.json"

    def link(self, read: str | None = None) -> str:
        """`anchor` or `TRACK/PAGE#anchor` as a path below `docs/LANGUAGE/`."""
        page, _, anchor = (read or "").rpartition("#")
        return f"{page or f'{self.track}/{self.name}'}.md" + (f"#{anchor}" if anchor else "")

    def page(self, language: str = SOURCE_LANGUAGE) -> Path:
        return self.root / "docs" / language / self.link()


@dataclass(frozen=True)
class Track:
    name: str
    title: str
    order: float = 1000


class Course:
    """The katas of one or more folders, in teaching order.

    A later folder may replace a kata of the first one, under the same track and name.
    """

    def __init__(self, roots: Iterable[Path]) -> None:
        self.roots = list(dict.fromkeys(root.resolve() for root in roots))
        katas: dict[str, Kata] = {}
        tracks: dict[str, Track] = {}
        for root in self.roots:
            if not (root / CHECKS).is_dir():
                raise UsageError(
                    msg("{folder} is not a course: it has no tests/katas.", folder=str(root))
                )
            for path in (root / CHECKS).glob("*/track.toml"):
                tracks[path.parent.name] = _read_track(path)
            for path in sorted((root / CHECKS).glob("*/*/kata.toml")):
                kata = _read_kata(root, path)
                if kata.name in katas:
                    self._require_replaceable(katas[kata.name], kata)
                katas[kata.name] = kata
                tracks.setdefault(kata.track, Track(kata.track, kata.track))
        self.tracks = {t.name: t for t in sorted(tracks.values(), key=lambda t: (t.order, t.name))}
        place = {name: index for index, name in enumerate(self.tracks)}
        ordered = sorted(katas.values(), key=lambda k: (place[k.track], k.order, k.name))
        self.katas = {kata.name: kata for kata in ordered}
        self.modules = {kata.module: kata for kata in ordered}
        for kata in ordered:
            self._require_sound_names(kata)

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
            if _bare(name) not in self.katas:
                file = str(kata.folder / "kata.toml")
                raise wrong_value(file, "uses", name, msg("a list of katas of the course"))

    def select(self, names: Sequence[str]) -> list[Kata]:
        """The katas meant by kata names, track names or answer paths; all of them for none."""
        chosen: set[str] = set()
        for name in names:
            if (track := _bare(name)) in self.tracks and not name.endswith(".py"):
                chosen.update(k.name for k in self.katas.values() if k.track == track)
            else:
                chosen.add(self.kata(name).name)
        return [kata for kata in self.katas.values() if not names or kata.name in chosen]

    def kata(self, name: str) -> Kata:
        bare = _bare(name)
        if bare in self.katas:
            return self.katas[bare]
        if bare in self.tracks:
            raise UsageError(msg("{name} is a track. Name one of its katas.", name=bare))
        from difflib import get_close_matches

        known = {function.lower(): k.name for k in self.katas.values() for function in k.defines}
        known |= {known_name: known_name for known_name in (*self.katas, *self.tracks)}
        close = get_close_matches(bare, known, n=1)
        advice = tr("Did you mean {name}?", name=known[close[0]]) if close else tr("See kata list.")
        raise UsageError(msg("There is no kata named {name}. {advice}", name=name, advice=advice))

    def with_earlier(self, katas: Iterable[Kata]) -> list[Kata]:
        """These katas and every kata that they may import, directly or not."""
        names: set[str] = set()
        waiting = [kata.name for kata in katas]
        while waiting:
            if (name := waiting.pop()) not in names:
                names.add(name)
                waiting += self.kata(name).uses
        return [kata for kata in self.katas.values() if kata.name in names]


def built_in_root() -> Path:
    """The course inside the wheel, or the clone around an editable install."""
    bundled = _PACKAGE / "bundled"
    return bundled if bundled.is_dir() else _PACKAGE.parents[1]


def _bare(name: str) -> str:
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
    if kata.seconds <= 0:
        raise wrong_value(file, "seconds", kata.seconds, msg("more than 0"))
    return kata
