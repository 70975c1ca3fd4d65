"""Reads the value of an expression in a frame that has crashed, and runs none of the answer's code.

It follows names, attributes and subscripts, and repeats only arithmetic that has no side effects.
"""

import ast
import inspect
import operator
import sys
from collections.abc import Callable, Mapping
from types import MemberDescriptorType, ModuleType
from typing import Any

import numpy as np

UNKNOWN = object()
_LARGEST_ARRAY = 100_000
_LONGEST_LIST = 1000
_SINGLE_TYPES = (type(None), type(...), bool, int, float, str, range, slice)
_CONTAINERS = (list, tuple, dict, set, str, range, np.ndarray)

# fmt: off
_OPERATORS: dict[type, Callable[..., Any]] = {
    ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul,
    ast.Div: operator.truediv, ast.FloorDiv: operator.floordiv, ast.Mod: operator.mod,
    ast.Pow: operator.pow, ast.MatMult: operator.matmul, ast.BitAnd: operator.and_,
    ast.BitOr: operator.or_, ast.USub: operator.neg, ast.Invert: operator.invert,
    ast.Eq: operator.eq, ast.NotEq: operator.ne, ast.Lt: operator.lt, ast.LtE: operator.le,
    ast.Gt: operator.gt, ast.GtE: operator.ge,
}
_PURE_BUILTINS = (abs, float, int, list, max, min, range, round, sorted, sum, tuple)
# These are functions of NumPy, or methods of an array, or both.
_PURE_IN_NUMPY = (
    "all", "any", "arange", "argmax", "argmin", "argsort", "array", "asarray", "astype",
    "column_stack", "concatenate", "copy", "cumsum", "dot", "eye", "flatten", "full", "hstack",
    "max", "mean", "min", "ones", "ones_like", "ravel", "reshape", "round", "stack", "std", "sum",
    "tolist", "transpose", "unique", "var", "vstack", "where", "zeros", "zeros_like",
)
# fmt: on


def peek(node: ast.expr, names: Mapping[str, Any]) -> Any:
    """Returns the value of an expression, or UNKNOWN if it cannot be had safely."""
    try:
        return _value(node, names)
    except Exception:
        return UNKNOWN


def is_pandas(value: Any) -> bool:
    """Tells whether this is a table, a column or an index of pandas."""
    pandas = sys.modules.get("pandas")
    if pandas is None:
        return False
    is_index = issubclass(type(value), pandas.Index)
    return is_index or type(value) in (pandas.DataFrame, pandas.Series)


def _value(node: ast.expr | None, names: Mapping[str, Any]) -> Any:
    match node:
        case None:  # a bound that a slice leaves out
            return None
        case ast.Constant(value=value):
            return value
        case ast.Name(id=name):
            _require(names[name] is not UNKNOWN)
            return names[name]
        case ast.Tuple(elts=items):
            return tuple(_value(item, names) for item in items)
        case ast.List(elts=items):
            return [_value(item, names) for item in items]
        case ast.Slice(lower=lower, upper=upper, step=step):
            return slice(_plain(lower, names), _plain(upper, names), _plain(step, names))
        case ast.Attribute(value=owner, attr=name):
            return _attribute(_value(owner, names), name)
        case ast.Subscript(value=owner, slice=index):
            container = _value(owner, names)
            _require(type(container) in _CONTAINERS or is_pandas(container))
            return container[_plain(index, names)]
        case ast.UnaryOp(op=sign, operand=operand):
            return _OPERATORS[type(sign)](_plain(operand, names))
        case ast.BinOp(left, sign, right) | ast.Compare(left, [sign], [right]):
            return _OPERATORS[type(sign)](_plain(left, names), _plain(right, names))
        case ast.Call():
            return _called(node, names)
    raise LookupError


def _plain(node: ast.expr | None, names: Mapping[str, Any]) -> Any:
    value = _value(node, names)
    _require(_is_plain(value))
    return value


def _is_plain(value: Any, depth: int = 0) -> bool:
    """Tells whether a value is small, and holds no object whose methods the answer wrote."""
    kind = type(value)
    if kind is np.ndarray:
        return bool(value.dtype != object and value.size <= _LARGEST_ARRAY)
    if kind is list or kind is tuple:
        if depth > 1 or len(value) > _LONGEST_LIST:
            return False
        return all(_is_plain(item, depth + 1) for item in value)
    if kind is type:  # as in dtype=float
        return value in (bool, int, float)
    return kind in _SINGLE_TYPES or issubclass(kind, np.number | np.bool_)


def _attribute(owner: Any, name: str) -> Any:
    if issubclass(type(owner), ModuleType):
        return vars(owner)[name]
    if type(owner) in _CONTAINERS or _is_plain(owner) or is_pandas(owner):
        return getattr(owner, name)
    found = inspect.getattr_static(owner, name)
    if type(found) is MemberDescriptorType:  # one of a class's __slots__
        return found.__get__(owner)
    is_computed = hasattr(type(found), "__get__") and not inspect.isfunction(found)
    _require(not is_computed)
    return found


def _called(call: ast.Call, names: Mapping[str, Any]) -> Any:
    function = _value(call.func, names)
    if function is len:
        (container,) = [_value(argument, names) for argument in call.args]
        _require(type(container) in _CONTAINERS or is_pandas(container))
        return len(container)
    _require(_is_pure(function, len(call.args)))
    arguments = [_plain(argument, names) for argument in call.args]
    options = {str(option.arg): _plain(option.value, names) for option in call.keywords}
    _require("out" not in options)
    return function(*arguments, **options)


def _is_pure(function: Any, arguments: int) -> bool:
    if type(function) is np.ufunc:
        is_numpys = vars(np).get(function.__name__) is function
        return is_numpys and arguments == function.nin  # one more would be written to
    if inspect.isbuiltin(function) and type(function.__self__) is np.ndarray:
        return function.__name__ in _PURE_IN_NUMPY and _is_plain(function.__self__)
    if any(function is builtin for builtin in _PURE_BUILTINS):
        return True
    return any(function is vars(np).get(name) for name in _PURE_IN_NUMPY)


def _require(is_safe: bool) -> None:
    if not is_safe:
        raise LookupError
