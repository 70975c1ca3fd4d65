"""Rewrites a file so that it tells a recorder of each value. See `worker/inside/tracing.py`."""

import ast
import warnings
from typing import Any, NamedTuple

from mlkata.worker.inside.tracing import NAME

RETURNED = "return"
_WATCHED = (
    *(ast.Name, ast.Attribute, ast.Subscript, ast.BinOp, ast.UnaryOp, ast.Compare, ast.Call),
    *(ast.List, ast.ListComp, ast.DictComp),
)
# A call in these would be a syntax error, or change what they mean.
_LEFT_ALONE = (ast.JoinedStr, ast.pattern, ast.arguments)
_NOT_COMPUTED = ("annotation", "returns", "decorator_list", "bases", "type_params", "type")


class Probed(NamedTuple):
    """A file with probes. `origins` maps its lines to those of the file as it was written."""

    text: str
    origins: dict[int, int]


def with_probes(text: str) -> Probed:
    """Returns a file that does what this one does, and reports on it. It must be valid Python."""
    with warnings.catch_warnings(action="ignore"):
        tree = ast.parse(text)
        tree.body = _block(tree.body)
        probed = ast.unparse(tree)
        reread = ast.parse(probed)
    origins = {}
    for new, old in zip(_statements(reread), _statements(tree), strict=True):
        origins[new.lineno] = old.lineno
    return Probed(probed, origins)


def _statements(tree: ast.Module) -> list[ast.stmt]:
    return [node for node in ast.walk(tree) if isinstance(node, ast.stmt)]


def _block(statements: list[ast.stmt]) -> list[ast.stmt]:
    probed = []
    for statement in statements:
        probed += _statement(statement)
    return probed


def _statement(node: ast.stmt) -> list[ast.stmt]:
    """Returns a statement with its probes, and those that go before and after it."""
    line = node.lineno
    before: list[ast.stmt] = []
    after: list[ast.stmt] = []
    first_inside: list[ast.stmt] = []
    match node:
        case ast.Assign(targets=targets):
            after = [_report("set", line, targets)]
        case ast.AugAssign(target=target):
            before = [_read(line, target)]
            after = [_report("set", line, [target])]
        case ast.AnnAssign(target=target, value=ast.expr()):
            after = [_report("set", line, [target])]
        case ast.Expr(value=ast.Call() as call):
            given = _given_to(call)
            before = [_report("may_change", line, given)]
            after = [_report("may_have_changed", line, given)]
        case ast.For(target=target):
            first_inside = [_report("set", line, [target])]
        case ast.FunctionDef(args=arguments):
            first_inside = [_report("set", line, _parameters(arguments))]
    _probe_inside(node, line)
    match node:
        case ast.Return(value=ast.expr() as value):
            node.value = _call("gave", line, ast.Constant(RETURNED), value)
        case ast.If() | ast.While():
            node.test = _call("gave", line, ast.Constant(""), node.test)
        case ast.For() | ast.FunctionDef():
            node.body = first_inside + node.body
    return [*before, node, *after]


def _probe_inside(node: ast.AST, line: int) -> None:
    """Puts probes into all of a node's children."""
    for field, child in ast.iter_fields(node):
        if field in _NOT_COMPUTED:
            continue
        if isinstance(child, list) and child and isinstance(child[0], ast.stmt):
            setattr(node, field, _block(child))
        elif isinstance(child, list):
            setattr(node, field, [_probed(item, line) for item in child])
        elif field == "func" or (field == "value" and _is_looked_into(node)):
            _probe_inside(child, line)
        else:
            setattr(node, field, _probed(child, line))


def _is_looked_into(node: ast.AST) -> bool:
    """Tells whether this is like `X[i]` or `X.shape`, which do not use all the numbers of X."""
    match node:
        case ast.Subscript(value=ast.Name() | ast.Attribute() | ast.Subscript()):
            return True
        case ast.Attribute(attr="shape" | "size" | "ndim" | "dtype" | "append"):
            return True
    return False


def _probed(node: Any, line: int) -> Any:
    if not isinstance(node, ast.AST) or isinstance(node, _LEFT_ALONE):
        return node
    _probe_inside(node, line)
    is_read = isinstance(getattr(node, "ctx", ast.Load()), ast.Load)
    if isinstance(node, _WATCHED) and is_read:
        return _call("saw", line, node)
    return node


def _call(method: str, line: int, *arguments: ast.expr) -> ast.expr:
    function = ast.Attribute(ast.Name(NAME, ast.Load()), method, ast.Load())
    return ast.Call(function, [ast.Constant(line), *arguments], [])


def _report(method: str, line: int, targets: list[ast.expr]) -> ast.stmt:
    """Returns a statement that gives the recorder these variables by name."""
    names = []
    for target in targets:
        names += _variables(target)
    values = ast.Dict([ast.Constant(name) for name in names], [_named(name) for name in names])
    return ast.Expr(_call(method, line, values), lineno=line)


def _read(line: int, target: ast.expr) -> ast.stmt:
    """Returns a statement that shows the recorder the value which `+=` is about to use."""
    (name,) = _variables(target) or ["None"]
    return ast.Expr(_call("saw", line, _named(name)), lineno=line)


def _named(name: str) -> ast.expr:
    return ast.parse(name, mode="eval").body


def _variables(node: ast.expr) -> list[str]:
    """Returns the variables in a target, such as `w` or `self.w`. For `w[i]` that is `w`."""
    match node:
        case ast.Name(id=name):
            return [name]
        case ast.Attribute() if _is_dotted_name(node):
            return [ast.unparse(node)]
        case ast.Subscript(value=inner) | ast.Starred(value=inner) | ast.Attribute(value=inner):
            return _variables(inner)[:1]
        case ast.Tuple(elts=items) | ast.List(elts=items):
            return [name for item in items for name in _variables(item)]
    return []


def _is_dotted_name(node: ast.expr) -> bool:
    if isinstance(node, ast.Attribute):
        return _is_dotted_name(node.value)
    return isinstance(node, ast.Name)


def _given_to(call: ast.Call) -> list[ast.expr]:
    """Returns what a call may change in place: its owner and its arguments."""
    owner = [call.func.value] if isinstance(call.func, ast.Attribute) else []
    return [*owner, *(argument for argument in call.args if _is_dotted_name(argument))]


def _parameters(arguments: ast.arguments) -> list[ast.expr]:
    every = [*arguments.posonlyargs, *arguments.args, *arguments.kwonlyargs]
    return [ast.Name(one.arg, ast.Load()) for one in every if one.arg not in ("self", "cls")]
