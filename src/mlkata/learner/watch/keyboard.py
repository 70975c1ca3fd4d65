"""Single keys, without Enter and without waiting."""

import os
import re
import sys
from contextlib import suppress
from typing import Self

_NAMES = {"\r": "enter", "\n": "enter", "\x1b": "escape", "\x03": "q", "\x04": "q"}


class NoKeyboard:
    """A keyboard that is never pressed, for input that is not a terminal."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        pass

    def take_over(self) -> None:
        pass

    def pressed(self) -> list[str]:
        """Returns the new keys: small letters, `up`, `down`, `enter` and `escape`."""
        return [_NAMES.get(key, key.lower()) for key in self._typed()]

    def _typed(self) -> list[str]:
        return []


if sys.platform == "win32":
    import msvcrt

    class Keyboard(NoKeyboard):
        def _typed(self) -> list[str]:
            keys = []
            while msvcrt.kbhit():
                # Bytes, since getwch() gives the letter à for an arrow's first half too.
                key = msvcrt.getch()
                if key in (b"\x00", b"\xe0") and msvcrt.kbhit():
                    keys.append({b"H": "up", b"P": "down"}.get(msvcrt.getch(), ""))
                else:
                    keys.append(key.decode("latin-1"))
            return keys

else:
    import select
    import termios
    import tty

    class Keyboard(NoKeyboard):
        def __enter__(self) -> Self:
            self._before = termios.tcgetattr(0)
            self.take_over()
            return self

        def __exit__(self, *error: object) -> None:
            with suppress(termios.error):  # the terminal has hung up
                termios.tcsetattr(0, termios.TCSAFLUSH, self._before)

        def take_over(self) -> None:
            """Needed again after Ctrl-Z and `fg`, since the shell puts its own settings back."""
            with suppress(termios.error):
                tty.setcbreak(0, termios.TCSANOW)

        def _typed(self) -> list[str]:
            if not select.select([0], [], [], 0)[0]:
                return []
            typed = ""
            with suppress(OSError):
                typed = os.read(0, 1024).decode("latin-1")
            keys = re.findall(r"(?s)\x1b[\[O][\d;]*.|.", typed or "q")  # nothing: a hang-up
            arrows = {"A": "up", "B": "down"}
            return [arrows.get(key[-1], "") if len(key) > 1 else key for key in keys]
