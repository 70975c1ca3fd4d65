"""The table of common exceptions: how to tell each one, and what it means in plain words."""

import re
from typing import NamedTuple

from mlkata.grading.key.result import Crash
from mlkata.messages import Message, msg


class Cause(NamedTuple):
    """One row. `what` is a sentence without its full stop, in which {code} is the expression.

    It fits an error whose text has the `pattern`, in one of the `roles` (or any), with an `operand`
    of that kind (or any). The pattern's named groups fill the other fields of its sentences.
    `types` tells whether it matters what an array holds.
    """

    pattern: str
    what: Message
    advice: Message | None = None
    roles: tuple[str, ...] = ()
    operand: str = ""
    types: bool = False

    def match(self, crash: Crash) -> re.Match[str] | None:
        """Returns the match of its pattern, if this row fits the crash."""
        if self.roles and crash.step.role not in self.roles:
            return None
        if self.operand and all(one.kind != self.operand for one in crash.step.operands):
            return None
        return re.search(self.pattern, crash.as_text)


_ARITHMETIC = ("operator", "update")
_INDEXING = ("index", "store")
_CALL = ("call",)
_TRUTH = "truth value of"

_CANNOT = msg("{code} cannot be computed")
_NO_FIT = msg("The shapes in {code} do not fit together")
_NEEDS_INTEGER = msg("{code} needs an integer, and got something else")
_NOT_CALLABLE = msg("{code} calls something that is not a function")
_LIST_AS_ARRAY = msg("{code} uses a list as if it were an array")
_NOT_CALLED = msg("{code} uses a function in place of its result")
_NO_LOOP = msg("A loop cannot go through {code}")
_ONE_NUMBER = msg("{code} needs one number, and got an array")

_WHY_NONE = msg(
    "None comes from a function with no return, a method that works in place such as .sort(), "
    "or a value that is not set yet."
)
_MAKE_INTEGER = msg("An index or a count must be an integer. / always gives a float, unlike //.")
_MAKE_ARRAY = msg("np.array(...) makes an array of a list.")
_CALL_IT = msg("A function gives its result only when it is called, with ( ) after its name.")
_ANY_OR_ALL = msg("Do you mean .any() or .all() of it? np.where chooses for each entry.")
_WHICH_INPUT = msg("Which input leads to this, and what does the docstring want for it?")
_PICK_ONE = msg("Pick one entry with an index, or with .item() if there is only one.")
_CHECK_PARAMETERS = msg("Compare the call with the function's parameters.")

# The first row that fits is used.
# fmt: off
CAUSES = (
    # The learner's own tests.
    Cause("^AssertionError", msg("Your own assert finds that {code} is false"), roles=("assert",)),
    Cause("", msg("Your own raise statement stops the code"), _WHICH_INPUT, ("raise",)),

    # An array where one True or False is needed.
    Cause(_TRUTH, msg('In {code}, "and" needs one True or False, and got an array'),
          msg("For arrays, write (a) & (b), with the brackets."), ("and",)),
    Cause(_TRUTH, msg('In {code}, "or" needs one True or False, and got an array'),
          msg("For arrays, write (a) | (b), with the brackets. To test for None, use is None."),
          ("or",)),
    Cause(_TRUTH, msg('In {code}, "not" needs one True or False, and got an array'),
          msg("~ flips each True and False in an array. len(a) == 0 tests if it is empty."),
          ("not",)),
    Cause(_TRUTH, msg("{code} is a chain of comparisons, which does not work on arrays"),
          msg("Give each comparison its own brackets, as in (a < b) & (b < c)."), ("chain",)),
    Cause(_TRUTH, msg("An if needs one True or False, and got an array"), _ANY_OR_ALL, ("if",)),
    Cause(_TRUTH, msg("A while needs one True or False, and got an array"), _ANY_OR_ALL,
          ("while",)),
    Cause(_TRUTH, msg("An assert needs one True or False, and got an array"), _ANY_OR_ALL,
          ("assert",)),
    Cause(_TRUTH, msg("{code} needs one True or False from an array, which has no such value"),
          msg("Python's max, min, sorted, in, .index and .remove compare whole items. That fails "
              "on arrays, also inside a tuple or a dict.")),

    # What is called.
    Cause("not callable", _NOT_CALLABLE,
          msg("A model is where the function that makes one is wanted. Pass or keep that function "
              "itself, without ( )."), ("callee",), "model"),
    Cause("'NoneType' object is not callable", _NOT_CALLABLE, _WHY_NONE, ("callee",)),
    Cause("not callable", _NOT_CALLABLE,
          msg("An index takes [ ], a product needs *, and .shape takes no ( ). Or does a variable "
              "have the name of a function?"), ("callee",)),
    Cause("not callable", msg("{code} needs a function, and got something else"),
          msg("Pass the function itself, without ( ).")),
    Cause(r"<lambda>\(\) (missing|takes)",
          msg("In {code}, a lambda gets the wrong number of arguments"), _CHECK_PARAMETERS, _CALL),
    Cause(r"\(\) missing \d+ required \S+ arguments?: (?P<names>.*)",
          msg("{code} gives no value for {names}"), _CHECK_PARAMETERS, _CALL),
    Cause(r"\w\.\w+\(\) takes .* positional arguments? but", msg("{code} gives too many arguments"),
          msg("A method's first parameter is self, and Python counts that one too."), _CALL),
    Cause(r"takes .* positional arguments? but|\(\) takes (no|exactly|at \w+|from) .*argument"
          r"|missing required argument|expected (at \w+ )?\d+ arguments?, got",
          msg("{code} gives the wrong number of arguments"), _CHECK_PARAMETERS, _CALL),
    Cause(r"unexpected keyword argument '(?P<name>\w+)'",
          msg("{code} passes on {name}=, and there is no such parameter"), _CHECK_PARAMETERS,
          _CALL),
    Cause(r"takes no keyword arguments|invalid keyword argument",
          msg("{code} names a parameter that this function does not have"), _CHECK_PARAMETERS,
          _CALL),
    Cause(r"multiple values for argument '(?P<name>\w+)'", msg("{code} gives {name} twice"),
          _CHECK_PARAMETERS, _CALL),
    Cause(r"Cannot interpret '[^<].*' as a data type",
          msg("{code} has a value where NumPy expects a dtype"),
          msg("A shape or a row is one argument, with its own brackets, as in np.zeros((2, 3)).")),

    # A function that is not called, and None.
    Cause("'(function|method|builtin_function_or_method)' object is not subscriptable",
          _NOT_CALLED, msg("A function is called with ( ), and not with [ ]."), ("index",)),
    Cause(r"^(Type|Attribute)Error.*('|iterable )(function|method|builtin_function_or_method)\b",
          _NOT_CALLED, _CALL_IT),
    Cause("NoneType", _NO_LOOP, _WHY_NONE, ("loop",)),
    Cause("NoneType", msg("{code} takes several values, and got None"), _WHY_NONE, ("unpack",)),
    Cause("NoneType|^ValueError: matmul.*enough dim", _CANNOT, _WHY_NONE, operand="none"),
    Cause("NoneType", msg("{code} meets None where it needs a value"), _WHY_NONE),

    # Lists are not arrays.
    Cause("list indices must be integers or slices, not (tuple|list)", _LIST_AS_ARRAY, _MAKE_ARRAY),
    Cause("only integer scalar arrays", _LIST_AS_ARRAY, _MAKE_ARRAY, _INDEXING, "list"),
    Cause(r"bitwise_xor|for \^", _CANNOT, msg("In Python, ^ is not a power. A square is ** 2."),
          types=True),
    Cause("ufunc 'invert'", msg("{code} needs booleans or integers"),
          msg("A mask is an array of True and False, made by a comparison or with dtype=bool."),
          types=True),
    Cause(r"ufunc 'bitwise_\w+'|for [&|]", msg("{code} needs booleans or integers"),
          msg("Is each side a mask? & and | are done before < and ==, so those need brackets."),
          types=True),
    Cause("can't multiply seq", msg("{code} multiplies a list by what is not an integer"),
          msg("* repeats a list a whole number of times. To multiply each item, use an array."),
          _ARITHMETIC, "list"),
    Cause(r'unsupported operand|bad operand|concatenate list \(not "(int|float)|not iterable',
          _LIST_AS_ARRAY, _MAKE_ARRAY, _ARITHMETIC, "list"),

    # Shapes.
    Cause("matmul.*enough dim", _CANNOT, msg("@ needs an array on each side. * takes a number.")),
    Cause("matmul.*mismatch in its core dimension|not aligned", _NO_FIT,
          msg("In a matrix product, the left side needs as many columns as the right has rows.")),
    Cause("could not broadcast input array|shape mismatch: value array|cannot assign .* input val"
          "|Length of values", msg("In {code}, the value does not have the shape of its place")),
    Cause("non-broadcastable output", _NO_FIT,
          msg("An update in place, such as +=, cannot change the shape of an array.")),
    Cause("broadcast", _NO_FIT,
          msg("Shapes are compared from the last axis. Each pair of lengths must be equal, or "
              "one of them 1.")),
    Cause("must have same number of dimensions", _NO_FIT,
          msg("They need the same number of axes. a[:, None] makes a column of a 1-D array.")),
    Cause("dimensions .*must match exactly|must have the same shape|same length|Shape of passed"
          "|inconsistent numbers of samples|Length of weights|shapes of a and weights"
          "|mismatch in its core dimension|one target per row", _NO_FIT),
    Cause("boolean index did not match|Item wrong length",
          msg("The mask in {code} does not have the length of what it picks from")),
    Cause(r"cannot reshape array of size (?P<size>\d+)",
          msg("{code} asks for a shape that does not hold exactly {size} entries")),
    Cause("inhomogeneous", msg("{code} makes an array of items whose lengths differ")),
    Cause("setting an array element with a sequence",
          msg("{code} puts several values where one number belongs")),
    Cause("only integer scalar arrays", _NEEDS_INTEGER,
          msg("A count or an axis is one integer. Arrays to be joined go together in one list."),
          types=True),
    Cause(r"Conversion of an array with ndim|only \S+ arrays can be converted|array of size 1 to",
          _ONE_NUMBER, _PICK_ONE),
    Cause(r"ndarray doesn't define __round__|passed to numpy.ndarray.__format__", _ONE_NUMBER),
    Cause(r"axis (?P<axis>-?\d+) is out of bounds",
          msg("{code} asks for axis {axis}, which the array does not have"),
          msg("Axes count from 0, so a 1-D array has only axis 0.")),
    Cause("Expected 2D array|at least two-dimensional|must be two-dimensional|rows by columns",
          msg("{code} needs a table of rows and columns"),
          msg("One row is X[i:i + 1], and one column is x[:, None].")),
    Cause("must be square", msg("{code} needs a square matrix")),
    Cause("Singular matrix", msg("{code} is given a matrix that has no inverse"),
          msg("That happens when one of its columns is a copy or a mix of the others.")),

    # Indices and keys.
    Cause("too many indices|Too many indexers", msg("{code} has more indices than there are axes")),
    Cause("invalid index to scalar|not subscriptable|not support item assignment",
          msg("{code} uses [ ] on something that does not allow it"), roles=_INDEXING),
    Cause("^IndexError: list assignment", msg("{code} stores past the end of the list"),
          msg("A list does not grow when you assign to an index. It grows with .append.")),
    Cause("^IndexError: .*out.of.(range|bounds)", msg("An index in {code} is out of range"),
          msg("Python counts from 0 to the length minus 1. The length itself is past the end."),
          _INDEXING),
    Cause("must be of integer|only integers|indices must be", _NEEDS_INTEGER, _MAKE_INTEGER,
          _INDEXING, "float"),
    Cause("must be of integer|only integers|indices must be", _NEEDS_INTEGER,
          msg("An index must be an integer, or an array of integers or booleans. An array made "
              "with np.zeros or from [] holds floats."), _INDEXING, types=True),
    Cause("interpreted as an integer|sequence of integers|by non-int|must be an integer",
          _NEEDS_INTEGER, _MAKE_INTEGER, operand="float"),
    Cause(r"interpreted as an integer|sequence of integers|Cannot cast array data.*to dtype\('int",
          _NEEDS_INTEGER, types=True),
    Cause("^(KeyError|InvalidIndexError)", msg("{code} asks for a label that is not there"),
          msg("pandas looks up columns and rows by label. .iloc and .to_numpy() go by position."),
          operand="pandas"),
    Cause("^KeyError", msg("{code} asks for a key that is not there"),
          msg("A key must be stored before it is read. .get(key, default) allows for a new one."),
          operand="dict"),
    Cause("^KeyError", msg("{code} asks for a key that is not there")),
    Cause("unhashable type", msg("{code} uses as a key something that cannot be one"),
          msg("The keys of a dict and the items of a set may be numbers, text or tuples.")),
    Cause("not in list", msg("{code} looks for an item that is not in the list")),

    # Loops and unpacking.
    Cause(r"values to unpack \(expected (?P<count>\d+)",
          msg("{code} takes exactly {count} values, and got another number of them"),
          roles=("unpack",)),
    Cause("cannot unpack non-iterable", msg("{code} takes several values, and got a single one"),
          roles=("unpack",)),
    Cause("not iterable|iteration over a 0-d", _NO_LOOP,
          msg("To count up to n, loop over range(n)."), ("loop",), "int"),
    Cause("not iterable|iteration over a 0-d", _NO_LOOP, roles=("loop",)),
    Cause(r"not iterable|iteration over a 0-d|has no len\(\)|len\(\) of unsized",
          msg("{code} needs a list or an array, and got something else")),
    Cause("changed size during iteration", msg("A loop changes the dict or set that it goes over"),
          msg("Loop over a copy, such as list(...) of it.")),

    # Numbers.
    Cause(r"Cannot cast ufunc .* output from dtype\('float\d+'\) to dtype\('u?int",
          msg("{code} would put floats into an array of integers"),
          msg("An array keeps the type that it was made with. Make it with dtype=float."),
          types=True),
    Cause("Cannot cast ufunc|Invalid value .* for dtype",
          msg("{code} would store a type of value that its place cannot hold"), types=True),
    Cause("Integers to negative integer powers", msg("{code} takes a negative power of integers"),
          msg("NumPy does that only for floats."), types=True),
    Cause("numpy boolean (subtract|negative)", msg("{code} uses a minus on booleans"),
          msg(".astype(int) turns True and False into 1 and 0."), types=True),
    Cause("^ZeroDivisionError", msg("{code} divides by zero"), _WHICH_INPUT),
    Cause("math domain error|expected a (positive|nonnegative) input",
          msg("{code} is not defined for this number"),
          msg("A logarithm needs a number above 0, and a square root one that is not below 0.")),
    Cause("^OverflowError", msg("{code} meets a number that is too large")),
    Cause("cannot convert float NaN|[Ii]nput .*contains NaN|non-finite values",
          msg("{code} meets NaN or infinity where it needs an ordinary number")),
    Cause("empty sequence|argument is empty|zero-size array|from (an )?empty|at least one array"
          "|cannot be empty|0 sample|No objects to concatenate",
          msg("{code} needs at least one item, and there is none"), _WHICH_INPUT),
    Cause("larger sample than population|Sample larger than population",
          msg("{code} draws more items than there are, without putting any back")),
    Cause("negative dimensions|no negative elements",
          msg("{code} got a negative number, which it does not allow")),
    Cause("could not convert string|Could not convert|invalid literal|with string dtype"
          "|Cannot convert .* to numeric", msg("{code} meets text where it needs a number"),
          types=True),
    Cause("between instances of ('float' and 'str'|'str' and 'float')",
          msg("{code} compares text with a float"),
          msg("In a pandas column of text, a missing value is the float NaN.")),
    Cause(r"between instances of '(?P<one>[\w.]+)' and '(?P<other>[\w.]+)'",
          msg("{code} has to tell which is less of two values, of types {one} and {other}"),
          msg("Tuples that tie on one item are compared on the next. key= says what to compare."),
          _CALL),

    # Libraries and files.
    Cause("Cannot interpret '<StringDtype", msg("{code} gives NumPy a dtype that only pandas has"),
          msg("pd.api.types.is_numeric_dtype tells numbers from text.")),
    Cause("identically-labeled|Unalignable|duplicate labels",
          msg("{code} matches rows by their labels, and the labels do not fit"),
          msg("pandas looks up columns and rows by label. .iloc and .to_numpy() go by position.")),
    Cause("^NotFittedError|has not been fitted", msg("{code} uses a model before it is fitted")),
    Cause(r"^DeprecationWarning|^\w+: NumPy \S+ has no",
          msg("{code} does not work in every version of NumPy"),
          msg("The grader refuses it, so that your mark is the same on every computer.")),
    Cause("^FileNotFoundError", msg("{code} needs a file that is not there"),
          msg("All that it needs comes in its arguments.")),
    Cause(r"cannot import name '(?P<name>\w+)'", msg("The module has no {name} to import"),
          msg("Check the name's spelling.")),
    Cause(r"No module named '(?P<name>[\w.]+)'", msg("There is no module {name} to import"),
          msg("Check the name's spelling.")),

    Cause("^TypeError|^UFunc", msg("{code} does not work on values of these types"),
          roles=_ARITHMETIC, types=True),
    Cause("", msg("{code} fails"), types=True),
)

# These were raised in the driver, by what the answer defines or returns.
CAUSES_OUTSIDE = (
    Cause(r"(?P<name>[\w.]+)\(\) (takes|missing|got) ",
          msg("Your {name} does not take the arguments that the stub's does"),
          msg("Keep the stub's parameters. A method's first one is self.")),
    Cause("NoneType", msg("Your code gave None where the docstring describes a value"), _WHY_NONE),
    Cause(r"object has no attribute '(?P<name>\w+)'",
          msg("The checks use .{name} of what your code made, and it has none")),
    Cause("values to unpack|cannot unpack",
          msg("Your result does not have the number of parts that the docstring describes")),
    Cause("not callable", msg("The checks call a method, and your code has a value in its place"),
          msg("Does an attribute on self have the name of a method?")),
    Cause("", msg("Your code could not be used as the docstring says")),
)
# fmt: on
