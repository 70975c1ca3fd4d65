"""Finds the imported file that used up an answer's time, if the evidence is clear."""

from mlkata.grading.judge.results import Results

_MOST_OF_THE_TIME = 0.7
# An endless loop around a quick function spends its time there too, but in short calls.
_SLOW_CALL_SECONDS = 0.0005
# If one slow file calls another far more often than it is called itself, it is the cause.
_MOST_CALLS_PER_CALL = 5


def slow_import(results: Results) -> str | None:
    """Returns the module of the slow earlier kata, for an answer that ran out of time."""
    timing = results.timing
    if timing is None or not results.results:
        return None
    if not all(result.is_right for result in results.compared):
        return None
    enough = _MOST_OF_THE_TIME * timing.elapsed
    suspects = [module for module, seconds in timing.seconds.items() if seconds >= enough]
    # Each suspect calls the next, so the outermost has the fewest calls, or else the most time.
    suspects.sort(key=lambda module: (timing.calls[module], -timing.seconds[module]))
    slow = None
    for module in suspects:
        calls = timing.calls[module]
        if timing.seconds[module] < _SLOW_CALL_SECONDS * calls:
            break
        if slow is not None and calls > _MOST_CALLS_PER_CALL * timing.calls[slow]:
            break
        slow = module
    return slow
