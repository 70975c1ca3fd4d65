"""What the build accepts, refuses and publishes."""

import ast
import shutil
import zipfile

import pytest
from playwright.sync_api import expect
from support import COURSE, ROOT, solution

from mlkata.model.course import Course
from mlkata.support.files import write_files
from website import BuildError, book, engines, maths, publishing, visit
from website.build import Options, build

pytestmark = pytest.mark.usefixtures("npm")


def test_nothing_hidden_is_published(site):
    with zipfile.ZipFile(site / "shared/grader.zip") as archive:
        names = {name.rpartition("/")[2] for name in archive.namelist() if "tests/katas" in name}
        texts = [archive.read(name) for name in archive.namelist()]
    assert not names & {"cases.py", "mistakes.py", "right_answers.py", "show.py"}
    published = b"".join([*texts, *(path.read_bytes() for path in site.rglob("*.html"))]).decode(
        errors="replace"
    )
    for name in COURSE.katas:
        text = solution(name)
        for node in ast.parse(text).body:
            if isinstance(node, ast.FunctionDef) and node.name in COURSE.kata(name).defines:
                assert ast.get_source_segment(text, node) not in published


def test_zensical_builds_the_same_files_strictly(site, strict_page, tmp_path):
    build(COURSE, tmp_path, Options(engine="zensical"))
    ours, theirs = ({p.relative_to(s) for p in s.rglob("index.html")} for s in (site, tmp_path))
    assert ours == theirs
    with visit.served(tmp_path) as root, strict_page(root, "regression/mse/") as page:
        for part in (".katex-display", ".picture img", ".play .handle", ".search-button"):
            expect(page.locator(part).first).to_be_visible()
        expect(page.locator('[data-part="check"]')).to_be_enabled()


def test_a_new_kata_and_a_new_language_need_no_code(tmp_path, strict_page):
    added = tmp_path / "course"
    folder = added / "tests/katas/extra/mean_square"
    naming_mse = shutil.ignore_patterns("__*", "mistakes.py", "right_answers.py")
    shutil.copytree(COURSE.kata("mse").folder, folder, ignore=naming_mse)
    (folder / "test_mse.py").rename(folder / "test_mean_square.py")
    pages = {"docs/fr/index.md": b"# Bienvenue\n\n<!-- course map -->\n"}
    write_files(added, pages | {"solutions/extra/mean_square.py": solution("mse").encode()})
    build(Course([ROOT, added]), tmp_path / "site", Options(only=["mean_square"]))
    with visit.served(tmp_path / "site") as root, strict_page(root) as page:
        page.get_by_role("link", name="français").click()
        expect(page.locator("h1")).to_contain_text("Bienvenue")
        page.locator(".course-map a").click()
        visit.write_answer(page, solution("mse"))
        assert page.url == f"{root}fr/extra/mean_square/"
        assert visit.press_check(page).get_attribute("data-status") == "passed"


@pytest.mark.parametrize("engine", engines.ENGINES)
@pytest.mark.parametrize("link", ["nowhere.md", "index.md#nowhere"])
def test_a_broken_link_fails_the_build(tmp_path, engine, link):
    write_files(tmp_path, {"docs/index.md": f"# Home\n\n[here]({link})\n".encode()})
    with pytest.raises(BuildError, match="nowhere"):
        engines.render(tmp_path, engine, book.Language("en"), [{"Home": "index.md"}], None, True)


def test_a_bad_formula_fails_the_build():
    with pytest.raises(BuildError, match="Undefined control sequence"):
        maths.typeset(r'<span class="arithmatex">\(\nonsense x\)</span>')


@pytest.mark.parametrize("other", ["sitemap.xml", "assets/javascripts/bundle.1a2b.min.js"])
def test_a_folder_of_other_things_is_never_replaced(tmp_path, other):
    write_files(tmp_path, {"thesis.txt": b"mine", "CNAME": b"", other: b""})
    with pytest.raises(BuildError, match="something other than a built site"):
        build(COURSE, tmp_path, Options())
    assert (tmp_path / "thesis.txt").read_bytes() == b"mine"


def test_a_new_build_removes_only_what_the_earlier_one_wrote(tmp_path):
    out = tmp_path / "out"
    write_files(out, {".git/HEAD": b"", "CNAME": b""})
    for name in ("old", "new"):
        write_files(tmp_path / name, {"shared/grader.zip": b"", f"{name}/index.html": b""})
        publishing.require_ours(out)
        publishing.replace(out, tmp_path / name)
        write_files(out, {"slides.pdf": b""})
    kept = {".git", "CNAME", "slides.pdf", "shared", "new"}
    assert {path.name for path in out.iterdir()} == kept
