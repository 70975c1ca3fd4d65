"""A handout's first page."""

from mlkata.messages import tr, translated
from mlkata.model.course import Kata
from mlkata.model.theory import find_page
from mlkata.submissions.checkout import NOTEBOOK, PACKED
from mlkata.teacher.handout.assignment import Assignment


def readme(assignment: Assignment) -> bytes:
    """Returns the content of the handout's `README.md`."""
    first = next(kata.name for kata in assignment.katas if assignment.points[kata.name])
    commands = {
        f"check {first}": tr("grade one kata"),
        "watch": tr("grade each answer as you save it"),
        "list": tr("show the state of every kata"),
        f"hint {first}": tr("give one more hint"),
        f"explain {first}": tr("show the values of each line of your code on the failing example"),
        f"debug {first}": tr("run the failing example in this process, for a debugger"),
        f"reset {first}": tr("go back to the stub, and keep a backup"),
        "pack": tr("write the zip to hand in"),
    }
    blocks = [
        f"# {assignment.title}",
        tr(
            "Each file below has a task in its docstring. Replace `raise NotImplementedError` "
            "with your code, then grade it by typing this in the assignment's folder:"
        ),
        "```sh\npython kata.py check\n```",
        tr(
            "You need Python 3.11 or newer, which may be called `python3` or `py` on your "
            "computer. The first run installs the libraries into `.venv`. `make check` does the "
            "same, if you have make."
        ),
        _table(
            [tr("Kata"), tr("Your file"), tr("Theory"), tr("Points")],
            *(_row(assignment, kata) for kata in assignment.katas),
        ),
    ]
    if 0 in assignment.points.values():
        blocks.append(
            tr(
                "A kata with 0 points is optional. Write it if you want to import it in a later "
                "one."
            )
        )
    blocks += [
        f"## {tr('Commands')}",
        tr("Where a report says `kata`, type `python kata.py`."),
        _table(
            [tr("Command"), tr("What it does")],
            *([f"`python kata.py {command}`", does] for command, does in commands.items()),
        ),
        f"## {tr('In Jupyter or Colab')}",
        tr(
            "Open [{notebook}]({notebook}) and run its first cell. On Colab, that cell asks for "
            "the assignment as a zip: the one you were given, or GitHub's Code > Download ZIP.",
            notebook=NOTEBOOK,
        ),
        f"## {tr('Handing in')}",
        tr(
            "If this is a GitHub repository, commit and push: the Actions tab shows your report. "
            "Otherwise run `python kata.py pack` and upload `{file}`.",
            file=PACKED,
        ),
        tr(
            "The points that you see here are feedback. Your teacher may run the same checks "
            "on other numbers, so compute every result from the arguments."
        ),
    ]
    return ("\n\n".join(blocks) + "\n").encode()


def _row(assignment: Assignment, kata: Kata) -> list[str]:
    page = find_page(assignment.course.roots, kata.link())
    return [
        translated(kata.title).replace("|", r"\|"),
        f"[exercises/{kata.file}](exercises/{kata.file})",
        f"[{kata.name}.md]({page[0]})" if page else "",
        str(assignment.points[kata.name]),
    ]


def _table(header: list[str], *rows: list[str]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *rows))
