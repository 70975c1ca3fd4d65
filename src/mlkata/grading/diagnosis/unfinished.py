"""The sentence for a file that holds work, although every call raises NotImplementedError."""

import ast

from mlkata.grading import faults
from mlkata.grading.judge.failure import Failure
from mlkata.grading.key.result import Crash
from mlkata.model.sources import Source


def unfinished(crash: Crash, source: Source) -> Failure:
    """Returns the failure for this NotImplementedError, raised in the file `source`."""
    line = crash.places[-1][1] if crash.places else 0
    tree = ast.Module(source.statements, [])
    fault = faults.UNFINISHED
    message = fault.message
    if _has_code_below(tree, line):
        fault = faults.CODE_BELOW_RAISE
        message = fault.message
    elif name := _defined_again_at(tree, line):
        fault = faults.STUB_REDEFINES
        message = fault.saying(name=name)
    return Failure(fault.id, message, advice=fault.advice, places=crash.places)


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
        seen = set()
        for node in block.body:
            if isinstance(node, ast.FunctionDef | ast.ClassDef):
                if node.name in seen and node.lineno <= line <= (node.end_lineno or 0):
                    return node.name[:60]
                seen.add(node.name)
    return None
