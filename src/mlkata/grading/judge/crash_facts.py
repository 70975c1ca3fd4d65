"""Says what the operands of a failing expression were: "X has shape (3, 2), and w is None"."""

from collections.abc import Sequence

from mlkata.grading.key.result import Operand
from mlkata.messages import Message, msg

_MOST_FACTS = 3
_BY_KIND = {
    "none": msg("{code} is None"),
    "bool": msg("{code} is {shown}"),
    "int": msg("{code} is {shown}"),
    "float": msg("{code} is the float {shown}"),
    "text": msg("{code} is the text {shown}"),
    "array": msg("{code} has shape {shape}"),
    "list": msg("{code} is a list of length {length}"),
    "tuple": msg("{code} is a tuple of length {length}"),
    "range": msg("{code} is a range of length {length}"),
    "set": msg("{code} is a set of size {length}"),
    "dict": msg("{code} is a dict of size {length}"),
    "pandas": msg("{code} is a pandas {shown} of shape {shape}"),
    "function": msg("{code} is a function"),
    "class": msg("{code} is a class"),
    "module": msg("{code} is a module"),
    "model": msg("{code} is a model"),
    "rng": msg("{code} is a random Generator"),
    "iterator": msg("{code} is an iterator"),
    "object": msg("{code} is an object of the class {shown}"),
}
_ARRAYS_BY_ITEM = {
    "bool": msg("{code} is an array of booleans of shape {shape}"),
    "int": msg("{code} is an array of integers of shape {shape}"),
    "float": msg("{code} is an array of floats of shape {shape}"),
    "text": msg("{code} is an array of text of shape {shape}"),
}


def facts_about(operands: Sequence[Operand], with_types: bool) -> Message | None:
    """Returns a clause on the first few operands, if any is known. Arrays may get their types."""
    facts = []
    for operand in operands:
        fact = _fact(operand, with_types)
        if fact and fact not in facts:
            facts.append(fact)
    match facts[:_MOST_FACTS]:
        case [only]:
            return only
        case [first, second]:
            return msg("{first}, and {second}", first=first, second=second)
        case [first, second, third]:
            return msg("{first}, {second}, and {third}", first=first, second=second, third=third)
    return None


def _fact(operand: Operand, with_types: bool) -> Message | None:
    template = _BY_KIND.get(operand.kind)
    if template is None or _is_written_out(operand):
        return None
    if operand.holds == "none":
        return msg("{code} has None in it", code=operand.code)
    if operand.kind == "array" and with_types:
        template = _ARRAYS_BY_ITEM.get(operand.holds, template)
    length = operand.shape[0] if operand.shape else 0
    shape = str(operand.shape)
    return filled(template, code=operand.code, shown=operand.shown, shape=shape, length=length)


def _is_written_out(operand: Operand) -> bool:
    """Tells whether the code already shows its value, as 2, "a" and None do."""
    if operand.kind == "text":
        return operand.code.startswith(("'", '"'))
    is_number = operand.code.lstrip("-.")[:1].isdigit() and " " not in operand.code
    return operand.code in ("None", operand.shown) or (is_number and "/" not in operand.code)


def filled(template: Message, **values: str | int | Message) -> Message:
    """Returns a sentence with those of these values that it has a field for."""
    used = {name: value for name, value in values.items() if f"{{{name}}}" in template.id}
    return Message(template.id, used)
