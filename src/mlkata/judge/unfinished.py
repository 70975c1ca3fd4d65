"""The sentence for a file that holds work, although every call raises NotImplementedError."""

import ast
from collections import Counter

from mlkata.judge.answer import Crash
from mlkata.judge.failure import Failure
from mlkata.messages import msg
from mlkata.sources import Source


def unfinished(crash: Crash, source: Source) -> Failure:
    """Returns the failure for this NotImplementedError, raised in the file `source`."""
    line = crash.places[-1][1] if crash.places else 0
    tree = source.tree or ast.Module([], [])
    if _has_code_below(tree, line):
        message = msg("Your code is below raise NotImplementedError, so it never runs.")
        return Failure(
            "code_below_raise", message, None, msg("Delete that line."), None, crash.places
        )
    if name := _defined_again_at(tree, line):
        message = msg("Your file defines {name} twice, and the last one is the stub.", name=name)
        advice = msg("Python keeps only the last. Delete the one that raises NotImplementedError.")
        return Failure("stub_redefines", message, None, advice, None, crash.places)
    message = msg("Your code still raises NotImplementedError.")
    advice = msg("Replace that line with code that returns the result.")
    return Failure("unfinished", message, None, advice, None, crash.places)


def _has_code_below(tree: ast.Module, line: int) -> bool:
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            for statement in node.body[:-1]:
                if isinstance(statement, ast.Raise) and statement.lineno == line:
                    return True
    return False


def _defined_again_at(tree: ast.Module, line: int) -> str | None:
    """Returns the name of the definition around this line, if an earlier one has it too."""
    for block in ast.walk(tree):
        if not isinstance(block, ast.Module | ast.ClassDef):
            continue
        seen: Counter[str] = Counter()
        for node in block.body:
            if isinstance(node, ast.FunctionDef | ast.ClassDef):
                if seen[node.name] and node.lineno <= line <= (node.end_lineno or 0):
                    return node.name[:60]
                seen[node.name] += 1
    return None
