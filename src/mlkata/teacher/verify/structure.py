"""What must hold of a kata's files, whatever the seed."""

import ast
import doctest
import inspect
import re
import tomllib
from collections.abc import Iterator
from importlib import import_module

from mlkata.grading.grader import Grader
from mlkata.grading.judge.judgement import checks_of
from mlkata.grading.key.variants import Variant, solutions_bound
from mlkata.messages import SOURCE_LANGUAGE
from mlkata.model.course import Course, Kata
from mlkata.model.report import Verdict
from mlkata.model.sources import Source, folder_answers, text_answers
from mlkata.model.stubs import source_stub
from mlkata.model.theory import docs_folders
from mlkata.model.work import is_stub, is_untouched
from mlkata.support.files import write_atomically
from mlkata.teacher.verify.scaffold import filled_template

_NOTES_ON_THE_PAGE = ("Start with the intuition, on an example.", "Derive it here.")


def structural_faults(grader: Grader, kata: Kata, variants: list[Variant]) -> Iterator[str]:
    """Yields what is wrong with a kata's stub, docstring, checks, links and settings."""
    yield from _stub_faults(grader, kata)
    yield from _docstring_faults(grader.course, kata)
    yield from _check_faults(grader, kata)
    yield from _link_faults(grader, kata, variants)
    yield from _template_faults(kata)
    if not 2 <= len(kata.hints) <= 3:
        yield "kata.toml needs two or three hints"
    names = list(grader.course.katas)
    for name in set(kata.uses) - set(names[: names.index(kata.name)]):
        yield f"it uses {name}, which does not come earlier in the course"


def _template_faults(kata: Kata) -> Iterator[str]:
    """Yields a fault for each note to the author that a learner would be shown."""
    for hint in tomllib.loads(filled_template("settings", kata))["hints"]:
        if hint in kata.hints:
            yield f"kata.toml still has the template's hint: {hint}"
    page = kata.page().read_text(encoding="utf-8-sig") if kata.page().exists() else ""
    for note in _NOTES_ON_THE_PAGE:
        if note in page:
            yield f"docs/en/{kata.link()} still has the template's text: {note}"


def _stub_faults(grader: Grader, kata: Kata) -> Iterator[str]:
    text = source_stub(kata)
    # The extra import makes the grader run the stub, where it would otherwise only read it.
    outcome = grader.grade(kata, text_answers({kata.name: text + "\nimport math\n"}))
    ran_as_not_started = isinstance(outcome, Verdict) and outcome.status == "not_started"
    if not (ran_as_not_started and is_untouched(kata, Source(text.encode()))):
        yield "the stub is not graded as not_started"


def stub_file_faults(kata: Kata, *, rewrite: bool = False) -> Iterator[str]:
    """Yields a fault if `exercises/` lacks the generated stub. With `rewrite`, writes it."""
    path = kata.root / "exercises" / kata.file
    text = source_stub(kata)
    current = folder_answers(kata.root / "exercises")(kata)
    if current and current.text.replace("\r\n", "\n") == text:
        return
    if current and not is_stub(current):
        yield f"exercises/{kata.file} holds an answer, not the stub: move it, or use kata reset"
    elif rewrite:
        write_atomically(path, text)
    else:
        yield f"exercises/{kata.file} is not the generated stub: use --write-stubs"


def _docstring_faults(course: Course, kata: Kata) -> Iterator[str]:
    text = source_stub(kata)
    with solutions_bound(course, kata):
        tests = doctest.DocTestFinder().find(import_module(kata.module))
        output: list[str] = []
        runner = doctest.DocTestRunner(verbose=False, optionflags=doctest.NORMALIZE_WHITESPACE)
        failed = sum(runner.run(test, out=output.append).failed for test in tests)
    if failed:
        yield "the docstring's example is not true:\n" + "".join(output)
    if ">>>" not in text:
        yield "the docstring has no worked example"
    if f"docs/en/{kata.link()}" not in text:
        yield f"the docstring does not name docs/en/{kata.link()}"
    for name in kata.uses:
        if course.kata(name).module not in text:
            yield f"the docstring does not say that {course.kata(name).module} may be imported"


def _check_faults(grader: Grader, kata: Kata) -> Iterator[str]:
    for check in checks_of(kata):
        if list(inspect.signature(check).parameters) != ["answer", "key"] or not check.__doc__:
            yield f"{check.__name__} must take (answer, key) and have a docstring"
    named = _constants(kata, f"test_{kata.name}.py")
    for group in {case.group for case in grader.keys.get(kata).cases} - named:
        yield f"no check uses the group {group}"


def _constants(kata: Kata, file: str) -> set[str]:
    nodes = ast.walk(ast.parse((kata.folder / file).read_text(encoding="utf-8-sig")))
    return {n.value for n in nodes if isinstance(n, ast.Constant) and isinstance(n.value, str)}


def _link_faults(grader: Grader, kata: Kata, variants: list[Variant]) -> Iterator[str]:
    checks = (kata.folder / f"test_{kata.name}.py").read_text(encoding="utf-8-sig")
    links = {None, *re.findall(r'\bread="([^"]+)"', checks)}
    links |= {variant.label.read for variant in variants}
    links |= {situation["read"] for situation in grader.keys.get(kata).situations.values()}
    for link in sorted(map(kata.link, links)):
        page, _, anchor = link.partition("#")
        paths = [folder / page for folder in docs_folders(grader.course.roots, SOURCE_LANGUAGE)]
        texts = [path.read_text(encoding="utf-8-sig") for path in paths if path.exists()]
        heading = re.compile(rf"\{{ *#{re.escape(anchor)} *\}}" if anchor else "")
        if not any(map(heading.search, texts)):
            yield f"the link docs/en/{link} leads nowhere"
