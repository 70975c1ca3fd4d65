"""Translations are complete and current, and change nothing but the words."""

import json

import pytest
from support import COURSE, SEED, kata, make_workspace, solution

from mlkata.messages import languages, use_language
from mlkata.model.sources import Source
from mlkata.model.stubs import source_stub, stub
from mlkata.model.work import is_untouched
from tools.translations import catalogues, pages
from tools.translations.extract import english_texts

NO_LOCALE = dict.fromkeys(("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"), "")
HALF_GRADIENT = solution("gradient").replace("2 / n", "1 / n")


def test_vietnamese_is_there():
    assert languages() == ["en", *catalogues.translated_languages()]
    assert "vi" in languages()


@pytest.mark.parametrize("language", catalogues.translated_languages())
def test_nothing_is_missing_or_outdated(language):
    assert list(catalogues.catalogue_faults(language, english_texts())) == []
    assert list(pages.page_faults(language)) == []


PAGE = "# Loss {#loss}\n\nIt is $e^2$, here 0.25. See [more](mse.md).\n"
TRANSLATED = "# Mất mát {#loss}\n\nNó là $e^2$, ở đây 0.25. Xem [thêm](mse.md).\n"


@pytest.mark.parametrize(
    ("english", "translated", "fault"),
    [
        (PAGE, TRANSLATED, None),
        (PAGE + "New.\n", TRANSLATED, "outdated"),
        (PAGE, TRANSLATED.replace("e^2", "e^3"), "formulas differ"),
        (PAGE, TRANSLATED.replace("0.25", "0.52"), "numbers differ"),
        (PAGE, TRANSLATED.replace("#loss", "#mat-mat"), "anchors differ"),
    ],
)
def test_a_page_that_drifts_is_caught(tmp_path, monkeypatch, english, translated, fault):
    monkeypatch.setattr(pages, "DOCS", tmp_path.resolve())
    for language, text in (("en", PAGE), ("vi", translated)):
        (tmp_path / language).mkdir()
        (tmp_path / language / "page.md").write_text(text, encoding="utf-8")
    pages.stamp(tmp_path / "vi" / "page.md")
    (tmp_path / "en" / "page.md").write_text(english, encoding="utf-8")
    assert [fault in found for found in pages.page_faults("vi")] == ([True] if fault else [])


@pytest.mark.parametrize(
    ("translation", "faults"),
    [("{n} hàng", []), ("{m} hàng", ["the {fields} differ"]), (None, ["not translated"])],
)
def test_a_text_that_drifts_is_caught(translation, faults):
    assert list(catalogues.text_faults("{n} rows", translation, "vi", "cli.py")) == faults


def test_every_translated_stub_is_still_a_stub():
    use_language("vi")
    try:
        stubs = {name: stub(each) for name, each in COURSE.katas.items()}
    finally:
        use_language("en")
    for name, text in stubs.items():
        assert text != source_stub(COURSE.kata(name)) and "docs/vi/" in text
        assert is_untouched(COURSE.kata(name), Source(text.encode()))


@pytest.mark.parametrize("chosen_by", ["option", "setting", "locale"])
def test_only_the_words_change(tmp_path, key_folder, chosen_by):
    workspace = make_workspace(tmp_path, gradient=HALF_GRADIENT)
    env = NO_LOCALE | {"MLKATA_STATE": str(key_folder.parent / "language-state")}

    def check(*options):
        return kata("check", "gradient", "--seed", SEED, *options, cwd=workspace, env=env).stdout

    (english,) = json.loads(check("--format", "json", "--lang", "en"))["katas"]
    options = ["--lang", "vi"] if chosen_by == "option" else []
    if chosen_by == "setting":
        (workspace / "mlkata.toml").write_text('language = "vi"\n')
    if chosen_by == "locale":
        env["LANG"] = "vi_VN.UTF-8"
    (vietnamese,) = json.loads(check("--format", "json", *options))["katas"]
    assert "một nửa" in vietnamese["message"]
    for field in ("status", "points", "mistake", "example"):
        assert vietnamese[field] == english[field]
    assert [c["id"] for c in vietnamese["checks"]] == [c["id"] for c in english["checks"]]
    assert "docs/vi/regression/gradient.md#the-chain-rule" in check(*options).replace("\\", "/")


@pytest.mark.parametrize("command", [["init", "out"], ["assign", "out", "mse"]])
def test_a_vietnamese_workspace_has_vietnamese_stubs_and_theory(tmp_path, command):
    assert kata(*command, "--lang", "vi", cwd=tmp_path, env=NO_LOCALE).returncode == 0
    folder = tmp_path / "out"
    assert "bình phương" in (folder / "exercises/regression/mse.py").read_text(encoding="utf-8")
    assert "bình phương" in (folder / "docs/vi/regression/mse.md").read_text(encoding="utf-8")
    assert "docs/vi/" in kata("check", cwd=folder, env=NO_LOCALE).stdout.replace("\\", "/")
