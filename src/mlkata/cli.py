"""The `kata` command. It loads only the command that was asked for."""

import argparse
import gc
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.util import find_spec

from mlkata import __version__
from mlkata.messages import languages, msg, say, system_language, tr, use_language
from mlkata.model.errors import KataError
from mlkata.model.workspace import Workspace
from mlkata.output import terminal
from mlkata.worker.protocol import ONE_THREAD

# Each is a module in `commands/` with `add_arguments(parser)` and `run(args)`.
COMMANDS = {
    "check": msg("grade your answers"),
    "watch": msg("grade each answer as you save it"),
    "list": msg("show the state of every kata"),
    "hint": msg("give one more hint"),
    "explain": msg("show the values of each line of your code on the failing example"),
    "show": msg("run your code on something worth seeing, and draw it"),
    "debug": msg("run the failing example in this process, for a debugger"),
    "solution": msg("show the reference solution"),
    "reset": msg("go back to the stub, and keep a backup"),
    "init": msg("make a workspace"),
    "pack": msg("write the zip to hand in"),
    "assign": msg("make an assignment to hand out"),
    "grade": msg("grade a whole class"),
    "new": msg("start a kata of your own"),
    "verify": msg("prove that katas are graded rightly"),
}
WITHOUT_COMMAND = "status"


def main(argv: Sequence[str] | None = None) -> int:
    """Runs one command, and returns its exit status."""
    os.environ.update(ONE_THREAD)
    gc.set_threshold(100_000)  # imports make many objects and no garbage
    terminal.prepare()
    try:
        return _run(list(sys.argv[1:] if argv is None else argv))
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # `kata list | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except (KataError, OSError) as error:
        print(f"kata: {terminal.printable(str(error))}", file=sys.stderr)
        return 2


def _run(argv: list[str]) -> int:
    # The language is read first, since the help of every other option is translated.
    shared = argparse.ArgumentParser("kata", add_help=False, allow_abbrev=False)
    language_option = shared.add_argument("--lang", type=str.lower, choices=languages())
    chosen, words = shared.parse_known_args(argv)
    use_language(chosen.lang or Workspace.find().settings.language or system_language())
    language_option.help = tr("default: the workspace's language, or else the system's")

    first = words[0] if words else None
    if first in ("-h", "--help", "help"):
        print(_overview())
        return 0
    if first == "--version":
        print(f"mlkata {__version__}")
        return 0
    name = WITHOUT_COMMAND
    if first is not None and not first.startswith("-"):
        name = words.pop(0)
    if name not in (*COMMANDS, WITHOUT_COMMAND) or not _is_installed(name):
        raise _unknown(name)

    command = import_module(f"mlkata.commands.{name}")
    description = say(COMMANDS[name]) if name in COMMANDS else None
    parser = argparse.ArgumentParser(f"kata {name}", description=description, parents=[shared])
    command.add_arguments(parser)
    status = int(command.run(parser.parse_intermixed_args(words, chosen)))
    sys.stdout.flush()
    gc.freeze()  # or Python would walk every object once more on its way out
    return status


def _is_installed(name: str) -> bool:
    """Tells whether this copy has the command. A handout carries only the learner's."""
    return find_spec(f"mlkata.commands.{name}") is not None


def _overview() -> str:
    lines = [tr("usage: kata COMMAND [--help]"), ""]
    for name, description in COMMANDS.items():
        if _is_installed(name):
            lines.append(f"  {name:<10}{say(description)}")
    return "\n".join(lines)


def _unknown(name: str) -> KataError:
    from difflib import get_close_matches  # slow to import

    if name in COMMANDS:
        return KataError(msg("kata {name} is not part of this assignment.", name=name))
    installed = [command for command in COMMANDS if _is_installed(command)]
    close = get_close_matches(name, installed, n=1)
    advice = tr("Did you mean {name}?", name=close[0]) if close else tr("See kata --help.")
    return KataError(msg("There is no command named {name}. {advice}", name=name, advice=advice))
