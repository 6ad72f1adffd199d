"""How programs say that they have failed, whatever the cause."""

import re

from triage.paste.patterns import Lazy, has_any, word_set

_ENDINGS = (
    "Error|Exception|Interrupt|Exit|NotFound|Timeout|StopIteration|Failure|Expired|Unsupported|Exceeded|BadZipFile"
    "|EnforceNotMet|Denied|Disconnected|IncompleteRead|ExceptionGroup"
)
EXCEPTION_NAME = rf"(?:[A-Za-z_]\w{{0,40}}\.){{0,8}}(?:(?:[A-Z_]\w{{0,50}})?(?:{_ENDINGS})|gaierror|(?<=\.)error)"

TROUBLE_WORDS = word_set(
    "err exce warn fail fatal trace .py nan kill fault abort signal interrupt terminat memory assert dumped exit "
    "timeout 错 錯"
)
# Where a paste is too large and too varied to read in full, only text with one of these, in lower case, is read.
TELLING_WORDS = TROUBLE_WORDS | word_set("loss acc norm epoch map iou 损 損 率")
_EXCEPTION = Lazy(rf"(?<![A-Za-z0-9_.]){EXCEPTION_NAME}(?= ?:(?!:)|$| \(see above)", re.ASCII)
# Inside a traceback any class name will do: `queue.Empty`, `socket.timeout: timed out`.
_CLASS_NAME = Lazy(r"(?:\w+\.)*[A-Z][a-z]\w*[a-z]: |(?:\w+\.)+(?:[A-Z]\w+$|\w+: )")
_FATAL = Lazy(
    r"(?:^|: |\d )(?:Killed|Terminated|Aborted|Bus error|Illegal instruction|Floating point exception|已杀死|已终止)"
    r"(?: *$| +\(|  +\S| +python)|Segmentation fault|^段错误"
    r"|\(core dumped\)|\(核心已转储\)|^(?:\^C)*KeyboardInterrupt|^\^C"
    r"|slurmstepd(?:-\S+)?: error|srun: error|Check failed|Assertion [`'].{0,400} failed|terminate called |^what\(\):"
    r"|^F\d{4} \d\d:|\d: F \S+\]|\[F \w|Fatal Python error|Windows fatal exception|^(?:CUDA|cuDNN|NCCL) [Ee]rror"
    r"|^CUDA out of memory|^Out of memory|cudaCheckError\(\) failed|OOMKilled|oom-kill|Watchdog caught"
    r"|^OMP: Error|^LLVM ERROR|fatal error\b"
    r"|(?:exit code|退出代码为?) ?-?[1-9]|[Kk]ernel (?:appears to have died|died|crashed)"
    r"|Received \d+ death signal"
    r"|Loss is (?:nan|inf), stopping|\*\*\* (?:SIG[A-Z]+|Aborted at)|\[WinError \d+\]"
    r"|不是内部或外部命令|: command not found"
    r"|error while loading shared|symbol lookup error"
)
_FATAL_MARKS = (
    *word_set("illed erminat borted rror RROR xception ault dumped Interrupt ^C failed what( oom-k OOMK Watchdog"),
    *word_set("death stopping 已杀 已终 段错 转储 退出代码 外部命令"),
    *("llegal in", "F ", "of memory", "exit code", "ernel ", "* SIG", "not found"),
)
_LOGGED_ERROR_MARKS = ("rror", "atal", "ERROR", "CRITICAL", "FATAL", ": E ", "错误")
_WARNING_MARKS = ("arning", "WARN", ": W ", "警告")
_LOGGED_ERROR = Lazy(
    r"^\[?E\d{4} |\d: E \S|^\[E |\b(?:ERROR|CRITICAL|FATAL)\b|^错误 ?:|Error occurred"
    r"|(?:^|[:\].] ?)(?:[Ee]rror|[Ff]atal)(?::(?! ?[\d.]+%?(?:$|[ ,]))| [a-z#])"
)
_WARNING = Lazy(r"Warning\b|\bWARN(?:ING)?\b|^\[?W\d{4} |\d: W \S|^\[W |(?:^|[:\[] ?)warning[:\]]|^警告")
_EXCEPTION_MARKS = (*_ENDINGS.split("|"), "error")


def find_exception(text: str) -> int | None:
    """Where `SomeError: message` starts in this text."""
    if not has_any(text, _EXCEPTION_MARKS):
        return None
    for found in _EXCEPTION.re.finditer(text):
        # Alone, these are ordinary words: "Timeout: 1800", "Top-1 Error: 0.23".
        is_word = found[0] in _EXCEPTION_MARKS and not (
            found.start() == 0 and found[0] in ("Exception", "StopIteration")
        )
        if not is_word and (found.end() < len(text) or found.start() == 0):
            return found.start()
    return None


def ends_traceback(text: str) -> bool:
    return bool(_CLASS_NAME.re.match(text))


def is_fatal(text: str) -> bool:
    """A message that ends a process without an exception."""
    is_marked = has_any(text, _FATAL_MARKS) or (text[:1] == "F" and text[1:2].isdigit())
    return is_marked and bool(_FATAL.re.search(text))


def is_logged_error(text: str) -> bool:
    """Logged at the level of an error, which many libraries do in a run that goes on."""
    return (has_any(text, _LOGGED_ERROR_MARKS) or _opens_with_level(text, "E")) and bool(_LOGGED_ERROR.re.search(text))


def is_warning(text: str) -> bool:
    return (has_any(text, _WARNING_MARKS) or _opens_with_level(text, "W")) and bool(_WARNING.re.search(text))


def _opens_with_level(text: str, letter: str) -> bool:
    """As in glog's `E0412` and PyTorch's `[E `."""
    opening = text[:3].removeprefix("[")
    return opening[:1] == letter and not opening[1:2].isalpha()
