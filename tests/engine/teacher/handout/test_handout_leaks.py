"""No handout and no public bundle holds a solution, a known mistake or another right answer."""

import ast
import json

import pytest
from handouts import assigned, files_of
from support import COURSE, solution

from mlkata.grading.key.variants import right_answers, wrong_answers
from mlkata.model.stubs import source_stub

# Shorter code, such as `return float(np.mean(y))`, turns up anywhere by chance.
SHORTEST_BODY = 22
SHORTEST_STATEMENT = 60
PRIVATE_FILES = (
    "/cases.py",
    "/mistakes.py",
    "/right_answers.py",
    "/show.py",
    ".pyc",
    ".zip",
    ".gz",
)


@pytest.fixture(scope="module")
def public(tmp_path_factory):
    """A handout of fewer katas holds a part of these files."""
    folder = tmp_path_factory.mktemp("leaks")
    katas = [kata.name for kata in COURSE.katas.values() if kata.handout]
    assigned(folder / "all.zip", *katas, "--classroom50", folder / "bundle")
    return files_of(folder / "all.zip") | files_of(folder / "bundle")


def squeezed(text):
    return "".join(text.split()).replace('"', "'")


def strings_in(data):
    if isinstance(data, str):
        yield data
    elif isinstance(data, list | dict):
        for item in [*data, *data.values()] if isinstance(data, dict) else data:
            yield from strings_in(item)


def texts_in(name, content):
    if name.endswith(".json"):
        return set(strings_in(json.loads(content)))
    text = content.decode(errors="replace")
    if name.endswith(".ipynb"):
        return ["".join(cell["source"]) for cell in json.loads(text)["cells"]]
    return [text, ast.unparse(ast.parse(text))] if name.endswith(".py") else [text]


def telling_code(text, *, statements):
    """The body of each function, and with `statements` each long statement too."""
    for function in ast.walk(ast.parse(text)):
        if isinstance(function, ast.FunctionDef):
            body = function.body[bool(ast.get_docstring(function)) :]
            if len(code := squeezed("".join(map(ast.unparse, body)))) >= SHORTEST_BODY:
                yield code
            parts = (part for part in ast.walk(function) if isinstance(part, ast.stmt))
            for part in parts if statements else ():
                if len(code := squeezed(ast.unparse(part))) >= SHORTEST_STATEMENT:
                    yield code


def secrets_of(kata):
    found = set(telling_code(solution(kata.name), statements=True))
    assert found
    for variant in (*wrong_answers(COURSE, kata), *right_answers(COURSE, kata)):
        found.update(telling_code(variant.text, statements=False))
    stub = squeezed(ast.unparse(ast.parse(source_stub(kata))))
    return {code for code in found if code not in stub}


def leaks(files, katas):
    distinct = {content: name for name, content in files.items()}
    texts = {name: squeezed("\0".join(texts_in(name, file))) for file, name in distinct.items()}
    everything = "\0".join(texts.values())
    return [
        (kata.name, code, [name for name, text in texts.items() if code in text])
        for kata in katas
        for code in secrets_of(kata)
        if code in everything
    ]


def test_no_answer_is_in_any_public_file(public):
    assert leaks(public, COURSE.katas.values()) == []


def test_no_private_file_or_history_is_handed_out(public):
    assert [name for name in public if name.endswith(PRIVATE_FILES)] == []
    assert [name for name in public if {"solutions", ".git"} & set(name.split("/"))] == []


@pytest.mark.parametrize(
    ("name", "wrap"),
    [
        ("page.md", lambda code: f"```python\n{code}```"),
        ("key.json", lambda code: json.dumps({"text": code})),
        ("a.ipynb", lambda code: json.dumps({"cells": [{"source": code.splitlines(True)}]})),
    ],
)
def test_the_search_finds_a_planted_answer(name, wrap):
    kata = COURSE.kata("mse")
    for code in (solution("mse"), wrong_answers(COURSE, kata)[0].text):
        assert leaks({name: wrap(code).encode()}, [kata])
