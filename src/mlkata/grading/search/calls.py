"""Edits of calls, attributes and subscripts."""

import ast
from collections.abc import Iterator
from itertools import combinations

from mlkata.grading.search import kinds
from mlkata.grading.search.program import Edit, Program

# Functions that are mistaken for one another.
_FAMILIES = [
    family.split()
    for family in (
        "sum mean", "mean median nanmean average", "sum nansum cumsum prod", "std var", "min max",
        "argmin argmax", "min argmin", "max argmax", "minimum maximum", "max maximum",
        "min minimum", "sort argsort unique", "floor ceil round", "any all", "abs square sqrt",
        "log log2 log10 log1p", "exp expm1", "exp log", "zeros ones empty", "eye ones",
        "zeros_like ones_like empty_like", "zeros_like copy", "array asarray",
        "hstack vstack column_stack concatenate", "append extend",
        "dot multiply outer", "inv pinv", "randint integers", "shuffle permutation",
        "split array_split", "repeat tile", "int float round", "len sum", "list sorted",
        "comb perm", "keys values", "setdiff1d intersect1d", "predict predict_proba",
        "bisect_left bisect_right", "heappop pop",
    )
]  # fmt: skip
_REDUCING = "sum mean std var min max argmin argmax median average nanmean any all norm cumsum"
_JOINING = "concatenate stack sort argsort delete append"
_MAKING = "array asarray zeros ones empty full zeros_like ones_like empty_like full_like"
# An option that is often left out, and the functions that take it.
_OPTIONS = {
    "axis=0": f"{_REDUCING} {_JOINING}",
    "axis=1": f"{_REDUCING} {_JOINING}",
    "keepdims=True": "sum mean max std",
    "dtype=float": _MAKING,
    "dtype=int": _MAKING,
    'kind="stable"': "argsort",
    "replace=False": "choice",
    "key=lambda item: item[0]": "sort sorted min max",
    "reverse=True": "sort sorted",
    'side="right"': "searchsorted",
    "right=True": "digitize",
    "default=None": "min max",
    "ddof=0": "std var",
}
_ROUNDING = ("int", "round")


def call_edits(program: Program, node: ast.expr) -> Iterator[Edit]:
    """Yields the edits of this expression, if it is a call, an attribute or a subscript."""
    if isinstance(node, ast.Call):
        yield from _other_functions(program, node)
        yield from _without_the_call(program, node)
        yield from _of_arguments(program, node)
    elif isinstance(node, ast.Subscript):
        yield from _of_subscript(program, node)
    elif isinstance(node, ast.Tuple | ast.List) and len(node.elts) <= 5:
        for one, other in combinations(node.elts, 2):
            yield program.swap(one, other, kinds.ORDER, 1)
    if isinstance(node, ast.Attribute) and node.attr in ("T", "size", "shape"):
        owner = program.code(node.value)
        new = owner if node.attr == "T" else f"len({owner})"
        yield program.replace(node, new, kinds.AXIS, 1)


def _name_of(call: ast.Call) -> str:
    match call.func:
        case ast.Attribute(attr=name) | ast.Name(id=name):
            return name
    return ""


def _owner_of(program: Program, call: ast.Call) -> ast.expr | None:
    """Returns the object whose method is called, or None for a function."""
    if not isinstance(call.func, ast.Attribute):
        return None
    root = program.code(call.func).partition(".")[0]
    return None if root in program.imported else call.func.value


def _other_functions(program: Program, call: ast.Call) -> Iterator[Edit]:
    name = _name_of(call)
    prefix = program.code(call.func).removesuffix(name)
    for family in _FAMILIES:
        if name in family:
            for other in family:
                yield program.replace(call.func, prefix + other, kinds.FUNCTION, 1)
                if not prefix:
                    yield program.replace(call.func, f"np.{other}", kinds.FUNCTION, 2)
    if prefix == "math.":
        yield program.replace(call.func, f"np.{name}", kinds.FUNCTION, 1)
    if prefix == "np.random." and "rng" in program.names_at(call):
        method = {"randint": "integers", "rand": "random"}.get(name, name)
        yield program.replace(call.func, f"rng.{method}", kinds.FUNCTION, 1)
    if name in _ROUNDING and call.args:
        for way in ("ceil", "floor"):
            new = f"int(np.{way}({program.code(call.args[0])}))"
            yield program.replace(call, new, kinds.FUNCTION, 1)
    if name == "array":
        yield program.replace(call.func, f"{prefix}column_stack", kinds.AXIS, 3)
    owner = _owner_of(program, call)
    if owner and name == "reshape":
        yield program.replace(call, f"{program.operand(owner)}.T", kinds.AXIS, 1)


def _without_the_call(program: Program, call: ast.Call) -> Iterator[Edit]:
    if owner := _owner_of(program, call):
        yield program.replace(call, program.operand(owner), kinds.EXTRA_PART, 1)
    elif call.args:
        for argument in call.args[:2]:
            rank = 3 if _name_of(call) in ("len", "range") else 1
            yield program.replace(call, program.operand(argument), kinds.EXTRA_PART, rank)
    if not call.args and not call.keywords:
        yield program.replace(call, program.code(call.func), kinds.CALL, 1)


def _of_arguments(program: Program, call: ast.Call) -> Iterator[Edit]:
    function = program.code(call.func)
    given = [program.code(argument) for argument in call.args]
    given += [program.code(keyword) for keyword in call.keywords]

    def called_with(arguments: list[str], rank: int) -> Edit:
        return program.replace(call, f"{function}({', '.join(arguments)})", kinds.ARGUMENT, rank)

    for one, other in combinations(call.args, 2):
        yield program.swap(one, other, kinds.ORDER, 1)
    for place in range(len(given)):
        if len(given) > 1 or call.keywords:
            yield called_with(given[:place] + given[place + 1 :], 1)
    for option, functions in _OPTIONS.items():
        is_given = any(text.startswith(option.partition("=")[0] + "=") for text in given)
        if _name_of(call) in functions.split() and not is_given:
            yield called_with([*given, option], 1)
    if len(call.args) > 1:
        gathered = f"({', '.join(given[: len(call.args)])})"
        yield called_with([gathered, *given[len(call.args) :]], 2)
    if _name_of(call) == "range" and len(given) == 1:
        yield called_with(["1", *given], 2)
    if _name_of(call) in ("len", "range", "float", "int", "append", "print"):
        return
    is_numpys = function.startswith("np.")
    for name in program.names_at(call):
        if name not in given and not is_numpys:
            yield called_with([*given[: len(call.args)], name, *given[len(call.args) :]], 3)
            option = name.removeprefix("self.")
            if option not in [keyword.arg for keyword in call.keywords]:
                yield called_with([*given, f"{option}={name}"], 4)
        elif _name_of(call) in ("average", "bincount"):
            yield called_with([*given, f"weights={name}"], 2)


def _of_subscript(program: Program, node: ast.Subscript) -> Iterator[Edit]:
    owner = program.operand(node.value)
    index = node.slice
    if isinstance(node.ctx, ast.Load):
        yield program.replace(node, owner, kinds.SELECTION, 1)
    if isinstance(node.ctx, ast.Load) and isinstance(index, ast.Name | ast.Call):
        yield program.replace(node, program.code(index), kinds.SELECTION, 2)
    if isinstance(index, ast.Tuple):
        for part in index.elts:
            yield program.replace(node, f"{owner}[{program.code(part)}]", kinds.AXIS, 2)
    elif program.sort_of(node.value) in ("table", None):
        yield program.replace(node, f"{owner}[:, {program.code(index)}]", kinds.AXIS, 1)
    if isinstance(index, ast.Slice):
        lower = program.code(index.lower) if index.lower else ""
        upper = program.code(index.upper) if index.upper else ""
        others = [f"{upper}:{lower}", f"{lower}:", f":{upper}", lower or upper]
        if lower and upper:
            others.append(f"{lower}:{lower} + {upper}")
        else:
            others += [f"-{upper}:", f":-{lower}"]
        for other in others:
            yield program.replace(index, other, kinds.SELECTION, 2)
    if isinstance(node.value, ast.Subscript) and isinstance(node.value.value, ast.Name):
        yield program.swap(node.value.slice, index, kinds.ORDER, 1)
