"""How a hint describes an edit without giving it away.

Each tells of a change that was seen to help, and claims no more than that.
"""

from mlkata.messages import msg

OPERATOR = msg("Look at the operators there: another one helps.")
COMPARISON = msg("Look at the condition there: should it hold in just these cases?")
SIGN = msg("Look at the signs there.")
ORDER = msg("Two things there are the wrong way round.")
BRACKETS = msg("Look at what is computed first there, and at the brackets.")
NUMBER = msg("Look at the numbers that are written there: another one helps.")
OFF_BY_ONE = msg("Something there is off by one.")
FACTOR = msg("A factor or a divisor is missing there.")
TERM = msg("Something is still to be added or subtracted there.")
NAME = msg("Look at the names there: is each the one that you mean?")
FUNCTION = msg("Look at the functions that are called there: a related one helps.")
ARGUMENT = msg("Look at the arguments of a call there.")
AXIS = msg("Look at the axes and shapes there.")
TYPE = msg("Look at the types there: whole numbers or floats, a list or an array?")
COPY = msg("Something there is shared or changed in place, where a new array is needed.")
CALL = msg("Look at what is called there and what is not: brackets make a call.")
MISSING_STEP = msg("A value there needs one more step before it is used.")
SELECTION = msg("Look at which items are taken there, and in which order.")
EXTRA_PART = msg("That line does more than it should. A part of it can go.")
EXTRA_LINE = msg("Is that statement needed at all?")
UPDATE = msg("Should that line replace the old value, or build on it?")
NO_UPDATE = msg("A value that this line compares is never brought up to date.")
PLACE = msg("That statement is in the wrong place. When should it run, and how often?")
RESULT = msg("A result there is lost: it is neither kept nor returned.")
IMPORT = msg("A name there has not been imported.")
