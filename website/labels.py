"""Every sentence that the site's own templates and scripts show, in the language in use.

A label keeps its `{fields}`, which `say` in `static/page.js` fills in.
"""

from mlkata.messages import tr

Labels = dict[str, str]


def in_markup() -> Labels:
    return search() | {
        "solve": tr("Solve it here"),
        "editor": tr("Your code"),
        "check": tr("Check"),
        "explain": tr("Explain"),
        "hint": tr("Hint"),
        "reset": tr("Start again"),
        "download": tr("Download my work"),
        "kept": tr("Your code runs and is saved in this browser only."),
        "shortcuts": tr("Ctrl+Enter checks. Esc and then Tab leaves the editor."),
        "unsaved": tr("This browser is not saving your work. Download it before you leave."),
        "terminal_only": tr("This kata cannot run in a browser, so check it in the terminal."),
    }


def search() -> Labels:
    return {"search": tr("Search"), "close": tr("Close"), "noResults": tr("No page has that.")}


def panel() -> Labels:
    return {
        "loading": tr("Starting Python. The first time takes a download of about 10 MB."),
        "checking": tr("Checking…"),
        "searching": tr("Looking through your code…"),
        "lookAt": tr("Look at line {line}"),
        "lookAtFile": tr("Look at line {line} of {file}"),
        "passed": tr("Your answer passes every check."),
        "nothingWritten": tr("You have written no answer yet."),
        "notStarted": tr("Not started: put your code in place of raise NotImplementedError."),
        "checks": tr("{passed} of {total} checks passed"),
        "yours": tr("yours"),
        "expected": tr("expected"),
        "printed": tr("printed"),
        "read": tr("Read the theory behind this"),
        "open": tr("Open {file}"),
        "confirmReset": tr("Replace your code for this kata with the empty stub?"),
        "cannotLoad": tr("The grader could not start. Check your connection and retry. {error}"),
    }


def figure_controls() -> Labels:
    return {"play": tr("Play"), "pause": tr("Pause")}
