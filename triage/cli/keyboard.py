"""What a person types or pastes, whatever the console's encoding."""

import io
import os
import sys
from contextlib import suppress

_END_OF_PASTE = b"."
# The lines of a paste follow each other sooner than this, even over ssh; typed lines do not.
_PASTE_GAP_SECONDS = 0.1


def as_text(word: str, encoding: str | None = None) -> str:
    """An argument or a typed line, with its bytes read again if they did not fit the locale."""
    if not any("\udc80" <= char <= "\udcff" for char in word):
        return word
    from triage.paste.decode import decoded

    return decoded(word.encode(encoding or sys.getfilesystemencoding(), "surrogateescape"))


def read_block() -> tuple[bytes, bool]:
    """The bytes up to a line that holds only a full stop, and whether there was such a line."""
    block = bytearray()
    while line := sys.stdin.buffer.readline():
        if line.strip() == _END_OF_PASTE:
            return bytes(block), True
        block += line
    return bytes(block), False


def read_line(prompt: str) -> str:
    from triage.paste.decode import decoded

    if sys.stdin.isatty() and sys.stdout.isatty():
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(errors="surrogateescape")
        return as_text(input(prompt), sys.stdin.encoding)
    print(prompt, end="", flush=True)
    if not (line := sys.stdin.buffer.readline()):
        raise EOFError
    return decoded(line)


def rest_of_paste() -> str:
    """The lines that arrived together with the one just read."""
    if sys.platform == "win32" or not sys.stdin.isatty():
        return ""
    from select import select

    from triage.paste.decode import decoded

    rest = bytearray()
    while select([sys.stdin], [], [], _PASTE_GAP_SECONDS)[0] and (more := os.read(sys.stdin.fileno(), 1 << 16)):
        rest += more
    return decoded(bytes(rest)).replace("\r\n", "\n").replace("\r", "\n")  # a terminal sends Enter as \r


def attach_terminal() -> bool:
    """Reads the keyboard from now on, once a file or a pipe on standard input has ended."""
    if sys.stdout.isatty():
        with suppress(OSError), io.FileIO("CON" if sys.platform == "win32" else "/dev/tty") as terminal:
            os.dup2(terminal.fileno(), sys.stdin.fileno())
            return True
    return False
