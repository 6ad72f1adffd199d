"""Put an exit status into the words that a shell prints, since a killed process leaves none of its own."""

import signal
import sys

from triage.watch.signals import SHELL_SIGNAL_BASE

# Windows reports a crash as an NTSTATUS with both severity bits set, such as 0xC0000005.
NTSTATUS_ERROR = 0xC0000000


def fatal_signal(status: int) -> signal.Signals | None:
    """The signal behind a status, whether it ended the child (-9) or a process under the child's shell (137)."""
    if status >= 0 and sys.platform == "win32":
        return None
    try:
        return signal.Signals(-status if status < 0 else status - SHELL_SIGNAL_BASE)
    except ValueError:
        return None


def last_words(status: int) -> str:
    """Empty for a plain failure, whose number says nothing."""
    if status >= NTSTATUS_ERROR:
        return f"Process finished with exit code {status - (1 << 32)} (0x{status:08X})\n"
    if (fatal := fatal_signal(status)) is None:
        return ""
    return (
        f"{signal.strsignal(fatal)}\n"
        f"Process finished with exit code {SHELL_SIGNAL_BASE + fatal} "
        f"(interrupted by signal {fatal.value}: {fatal.name})\n"
    )
