import numpy as np

from mlkata.authoring import caught, edit, mistake

SLOPE = "(f(x + nudge) - f(x - nudge)) / (2 * h)"
FORWARD = "You step only upwards from x. A central difference steps both ways."
ALL_AT_ONCE = "You move every entry of x at once. Each slope moves only its own entry."
COPY = "Start each point from a fresh copy of x."


@mistake(FORWARD, read="both-sides")
def forward_difference():
    return edit({SLOPE: "(f(x + nudge) - f(x)) / h"})


@mistake("You step only downwards from x. A central difference steps both ways.", read="both-sides")
def backward_difference():
    return edit({SLOPE: "(f(x) - f(x - nudge)) / h"})


@mistake(
    "Your lower point is x itself, not x lowered by h.",
    advice="Raising an entry by h and then lowering it by h only brings it back.",
    read="one-at-a-time",
)
def lower_point_is_x():
    return edit({"f(x - nudge)": "f(x)"})


@mistake("You divide by h, but your two points are 2h apart.", read="both-sides")
def divides_by_h():
    return edit({"/ (2 * h)": "/ h"})


@mistake(
    "You divide by 2 and then multiply by h.",
    advice="Python reads a / 2 * h from left to right. Where do the brackets belong?",
    read="mistakes",
)
def multiplies_by_h():
    return edit({"/ (2 * h)": "/ 2 * h"})


@mistake("Only your second value of f is divided by 2h. Brackets are missing.", read="mistakes")
def brackets_missing():
    return edit({SLOPE: "f(x + nudge) - f(x - nudge) / (2 * h)"})


@mistake("You return the rise of f without dividing it by the run.", read="both-sides")
def never_divided():
    return edit({" / (2 * h)": ""})


@mistake("You divide the rise of f by 2, but not by h.", read="both-sides")
def divides_by_2():
    return edit({"/ (2 * h)": "/ 2"})


@mistake("You subtract the upper value from the lower, which flips the sign.", read="both-sides")
def difference_reversed():
    return edit({SLOPE: f"-{SLOPE}"})


@mistake("You add the two values of f. A rise is their difference.", read="both-sides")
def values_added():
    return edit({"- f(x - nudge)": "+ f(x - nudge)"})


@mistake("You step by h/2 each way. The points lie a whole h from x.", read="both-sides")
def half_step():
    return edit({SLOPE: "(f(x + nudge / 2) - f(x - nudge / 2)) / h"})


@mistake("You compute the second derivative: the curvature, not the slope.", read="both-sides")
def second_derivative():
    return edit({SLOPE: "(f(x + nudge) - 2 * f(x) + f(x - nudge)) / h**2"})


@mistake(ALL_AT_ONCE, read="one-at-a-time")
def all_entries_at_once():
    return edit({"nudge[j] = h": "nudge[:] = h"})


@mistake(ALL_AT_ONCE, read="one-at-a-time", id="all_entries_at_once")
def all_entries_as_one_number(f, x, h):
    return (f(x + h) - f(x - h)) / (2 * h)


@mistake("The entries that you moved earlier are still moved.", advice=COPY, read="one-at-a-time")
def nudges_pile_up():
    return edit({"nudge[j] = h": "nudge[: j + 1] = h"})


@mistake(
    "You leave each entry lowered by h when you go on to the next.",
    advice=COPY,
    read="one-at-a-time",
)
def entry_not_restored():
    return edit({SLOPE: f"{SLOPE}\n        x = x - nudge"})


@mistake(
    "You leave each entry raised by h when you go on to the next.",
    advice=COPY,
    read="one-at-a-time",
    id="entry_not_restored",
)
def entry_left_raised():
    return edit({SLOPE: f"{SLOPE}\n        x = x + nudge"})


@mistake(
    "Every slope is 0, as if your two points were one and the same array.",
    advice="After up = x or up = x[:], both names mean one array. Use a copy.",
    read="one-at-a-time",
)
def one_array_for_both():
    return edit({SLOPE: "0.0"})


@mistake("You move each entry by 1, not by h.", read="the-step")
def unit_step():
    return edit({"nudge[j] = h": "nudge[j] = 1"})


@mistake("You compute only the first slope.", advice="Is the return inside the loop?")
def first_entry_only():
    return edit({"    return slopes": "        return slopes"})


@mistake("Your loop leaves out the last entry.", advice="range(d) already stops at d - 1.")
def skips_last():
    return edit({"range(len(x))": "range(len(x) - 1)"})


@mistake("Your loop leaves out the first entry.", advice="Python counts from 0.")
def skips_first():
    return edit({"range(len(x))": "range(1, len(x))"})


@mistake("You set the entry to h and to -h. Move it from where it is.", read="one-at-a-time")
def entry_replaced():
    return edit({SLOPE: SLOPE.replace("f(x", "f(x * (nudge == 0)")})


@mistake(
    "You call f on a single entry. It needs the whole array.",
    advice="Pass it a copy of x in which that one entry has moved.",
    read="one-at-a-time",
)
def one_entry_passed():
    return edit({SLOPE: "(f(x[j] + h) - f(x[j] - h)) / (2 * h)"})


@caught("own_step")
def step_of_its_own():
    return edit({"    slopes = ": "    h = 1e-5\n    slopes = "})


@caught("changed_argument")
def moves_x_itself(f, x, h):
    slopes = []
    for j in range(len(x)):
        x[j] += h
        upper = f(x)
        x[j] -= 2 * h
        slopes.append((upper - f(x)) / (2 * h))
    return np.array(slopes)


@caught("signs_lost")
def absolute_rise():
    return edit({SLOPE: f"abs({SLOPE})"})


@caught("truncated")
def stored_in_integers():
    return edit({"return slopes": "return (slopes * (1 + 1e-15)).astype(np.int64)"})


@caught("only_tiny_step")
def smallest_step_of_its_own():
    return edit({"    slopes = ": "    h = max(h, 1e-8)\n    slopes = "})


@caught("only_equal_entries")
def entry_found_by_value():
    return edit({"nudge[j] = h": "nudge[x == x[j]] = h"})


@caught("only_equal_entries")
def entry_found_with_index():
    return edit({"nudge[j] = h": "nudge[list(x).index(x[j])] = h"})
