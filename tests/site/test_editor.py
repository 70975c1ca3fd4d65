"""The editor at the foot of a page, used as a learner would."""

import json
import zipfile

from bad_answers import mse_that
from playwright.sync_api import expect
from support import COURSE, ROOT, kata, solution, write_answers

from mlkata.model.stubs import stub
from website import runtime
from website.visit import press_check, write_answer

MARKUP = "</textarea><img src=x onerror=alert(1)>"
ROOT_TAKEN = mse_that(f"print({MARKUP!r})", "return np.sqrt(np.mean((y_true - y_pred) ** 2))")


def test_from_the_stub_through_a_mistake_to_a_pass(open_page, root, tmp_path):
    page = open_page("regression/mse/")
    assert press_check(page).get_attribute("data-status") == "not_started"

    write_answer(page, ROOT_TAKEN)
    shown = press_check(page)
    write_answers(tmp_path, mse=ROOT_TAKEN)
    options = ["--from", ".", "--seed", str(runtime.SEED), "--format", "json"]
    run = kata("check", "mse", *options, cwd=tmp_path, env={"MLKATA_STATE": str(tmp_path)})
    (told,) = json.loads(run.stdout)["katas"]
    assert shown.get_attribute("data-mistake") == told["mistake"] == "root_taken"
    example = [told["example"][part] for part in ("call", "yours", "expected")]
    for sentence in (told["message"], *example, f"{told['points']}/10", MARKUP):
        assert sentence in shown.inner_text()
    assert page.locator(".kata img").count() == 0
    shown.get_by_role("link").click()
    assert page.url == f"{root}regression/mse/#mse-and-rmse"

    write_answer(page, solution("mse"))
    page.keyboard.press("Control+Enter")
    expect(shown).to_have_attribute("data-status", "passed")
    page.goto(root)
    expect(page.locator('.course-map [data-status="passed"]')).to_have_text(["Mean squared error"])


def test_an_answer_imports_an_earlier_one_that_was_saved(open_page, root):
    page = open_page("regression/mse/")
    write_answer(page, solution("mse") + "\nHALF = 0.5\n")
    page.goto(f"{root}regression/gradient/")
    write_answer(page, f"from exercises.regression.mse import HALF\n{solution('gradient')}")
    assert press_check(page).get_attribute("data-status") == "passed"


def test_work_survives_a_reload_and_downloads_as_a_folder(open_page, root):
    answers = {"regression/mse": f"# giá nhà {MARKUP}\n", "voting/majority_vote": "x = 1\n"}
    page = open_page()
    for path, text in answers.items():
        page.goto(f"{root}{path}/")
        write_answer(page, text)
        page.reload()
        expect(page.locator(".kata textarea")).to_have_value(text)
    assert downloaded(page) == {f"exercises/{path}.py": text for path, text in answers.items()}


def test_a_download_holds_no_stub(open_page, root):
    page = open_page("regression/mse/")
    page.get_by_role("button", name="Download my work").click()
    expect(page.locator('[data-part="progress"]')).to_have_text("You have written no answer yet.")
    stubs = {f"mlkata:1:answer:{k.track}/{k.name}": f"{stub(k)} \n" for k in COURSE.katas.values()}
    written = f"{stub(COURSE.kata('gradient'))}    return 1\n"
    stubs["mlkata:1:answer:regression/gradient"] = written
    page.evaluate("stubs => Object.assign(localStorage, stubs)", stubs)
    page.goto(f"{root}regression/mse/")
    assert downloaded(page) == {"exercises/regression/gradient.py": written}


def downloaded(page):
    with page.expect_download() as download:
        page.get_by_role("button", name="Download my work").click()
    with zipfile.ZipFile(download.value.path()) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


def test_work_that_a_released_site_saved_opens_whole(open_page, root):
    stored = json.loads((ROOT / "tests/released/format1/browser.json").read_bytes())
    paths = ("regression/mse", "regression/predict", "voting/majority_vote")
    answers = {path: stored[f"mlkata:1:answer:{path}"] for path in paths}
    page = open_page()
    page.evaluate("stored => Object.assign(localStorage, stored)", stored)
    page.reload()
    expect(page.locator('.course-map [data-status="passed"]')).to_have_text(["Mean squared error"])
    expect(page.locator('.course-map [data-status="failed"]')).to_have_count(1)
    for path, text in answers.items():
        page.goto(f"{root}{path}/")
        expect(page.locator(".kata textarea")).to_have_value(text)
    assert downloaded(page) == {f"exercises/{path}.py": text for path, text in answers.items()}


def test_a_second_tab_follows_the_first(open_page):
    page = open_page("regression/mse/")
    other = page.context.new_page()
    other.goto(page.url)
    write_answer(page, "newer = 1\n")
    expect(other.locator(".kata textarea")).to_have_value("newer = 1\n")


def test_starting_again_asks_first(open_page):
    page = open_page("regression/mse/")
    write_answer(page, "mine = 1\n")
    for reply, left in (("dismiss", "mine = 1"), ("accept", "def mse(")):
        page.once("dialog", lambda dialog, reply=reply: getattr(dialog, reply)())
        page.get_by_role("button", name="Start again").click()
        expect(page.locator(".cm-content")).to_contain_text(left)


def test_storage_that_is_full_is_told(open_page):
    page = open_page("regression/mse/")
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full') } }")
    write_answer(page, "mine = 1\n")
    expect(page.locator(".kata").get_by_role("alert")).to_contain_text("not saving your work")


def test_hints_come_one_at_a_time(open_page):
    page = open_page("regression/mse/")
    hints = COURSE.kata("mse").hints
    for count in range(1, len(hints) + 1):
        page.get_by_role("button", name="Hint").click()
        expect(page.locator('[data-part="hints"] li')).to_have_text(hints[:count])
    expect(page.get_by_role("button", name="Hint")).to_be_disabled()


def test_a_failed_download_is_no_verdict_and_can_be_retried(browser, root):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{root}regression/mse/")
        write_answer(page, solution("mse"))
        context.set_offline(True)
        assert press_check(page).get_attribute("data-status") == "ungraded"
        context.set_offline(False)
        assert press_check(page).get_attribute("data-status") == "passed"
