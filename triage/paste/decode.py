"""A stream of bytes, perhaps compressed and in any usual encoding, to blocks of text."""

import codecs
import io
from collections.abc import Callable, Iterator
from itertools import chain
from typing import BinaryIO

from triage.errors import TriageError
from triage.paste.formats import refuse_binary

# Large enough to spread numpy's cost per call, small enough that a block of unfamiliar lines is read in a moment.
BLOCK_BYTES = 1 << 18
_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_LEGACY_ENCODINGS = ["gb18030", "big5", "cp1252", "cp932", "cp949", "cp1251"]
# Big5 and Latin-1 often decode as GB18030 too, but into rare characters.
_LEAST_COMMON_SHARE = 0.8


def text_blocks(stream: BinaryIO, max_bytes: int, progress: Callable[[int], None] | None) -> Iterator[str]:
    """Blocks that end with a line feed, but for the last and for the parts of a line longer than a block."""
    if _remaining(stream) > max_bytes:
        raise _too_large(max_bytes)
    chunks = _limited(_chunks(stream, progress), max_bytes)
    head = next(chunks, b"")
    if head.startswith(b"\x1f\x8b"):
        chunks = _limited(_gathered(_gunzip(chain([head], chunks))), max_bytes)
        head = next(chunks, b"")
    chunks = chain([head], chunks)
    if wide := _wide_encoding(head):
        chunks = (text.encode(errors="replace") for text in codecs.iterdecode(chunks, wide, "replace"))
        head = next(chunks, b"")
        chunks = chain([head], chunks)
    refuse_binary(head)
    decoder = _Decoder()
    for block in _whole_lines(chunks):
        yield decoder.decode(block.removeprefix(codecs.BOM_UTF8))


def blocks_of(text: str) -> Iterator[str]:
    """The same blocks, of what is known to be text."""
    chunks = _chunks(io.BytesIO(text.encode(errors="replace")), None)
    return (block.decode(errors="replace") for block in _whole_lines(chunks))


def decoded(data: bytes) -> str:
    """A few words or lines, such as a reply or a file's name."""
    return _Decoder().decode(data)


def size_in_words(size: int) -> str:
    for unit, scale in (("GB", 1 << 30), ("MB", 1 << 20), ("KB", 1 << 10)):
        if size >= scale:
            return f"{size / scale:.4g} {unit}"
    return f"{size} B"


def _too_large(max_bytes: int) -> TriageError:
    return TriageError("too-large", limit=size_in_words(max_bytes))


def _remaining(stream: BinaryIO) -> int:
    """How much is left to read, where that can be known without reading it."""
    if not isinstance(stream, io.BytesIO | io.BufferedReader | io.FileIO) or not stream.seekable():
        return 0
    here = stream.tell()
    try:
        end = stream.seek(0, io.SEEK_END)
    except OSError:
        return 0
    stream.seek(here)
    return end - here


def _chunks(stream: BinaryIO, progress: Callable[[int], None] | None) -> Iterator[bytes]:
    done = 0
    for chunk in _gathered(iter(lambda: stream.read(BLOCK_BYTES), b"")):
        done += len(chunk)
        if progress:
            progress(done)
        yield chunk


def _gathered(pieces: Iterator[bytes]) -> Iterator[bytes]:
    """Full blocks, however little a pipe hands over at a time."""
    held = bytearray()
    for piece in pieces:
        held += piece
        if len(held) >= BLOCK_BYTES:
            yield bytes(held)
            held.clear()
    if held:
        yield bytes(held)


def _limited(chunks: Iterator[bytes], max_bytes: int) -> Iterator[bytes]:
    total = 0
    for chunk in chunks:
        total += len(chunk)
        if total > max_bytes:
            raise _too_large(max_bytes)
        yield chunk


def _gunzip(chunks: Iterator[bytes]) -> Iterator[bytes]:
    """Every member in turn. A file that is still being written is read as far as it goes."""
    import zlib

    inflater = zlib.decompressobj(wbits=31)
    try:
        for chunk in chunks:
            while chunk:
                if inflater.eof:
                    if not (chunk := chunk.lstrip(b"\0")):
                        break
                    inflater = zlib.decompressobj(wbits=31)
                yield inflater.decompress(chunk, BLOCK_BYTES)
                chunk = inflater.unused_data if inflater.eof else inflater.unconsumed_tail
        yield inflater.flush()
    except zlib.error:
        raise TriageError("damaged-gzip") from None


def _wide_encoding(head: bytes) -> str | None:
    for mark, encoding in _BOMS:
        if head.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows as a NUL in every other byte.
    even, odd = head[0:4096:2], head[1:4096:2]
    for high, low, encoding in ((odd, even, "utf-16-le"), (even, odd, "utf-16-be")):
        if len(high) >= 4 and high.count(0) > len(high) / 3 and low.count(0) <= len(low) / 20:
            return encoding
    return None


def _whole_lines(chunks: Iterator[bytes]) -> Iterator[bytes]:
    held = b""
    for chunk in chunks:
        if len(held) >= BLOCK_BYTES // 2:
            end = held.rfind(b"\n") + 1 or _soft_break(held)
            yield held[:end]
            held = held[end:]
        held += chunk
    if held:
        yield held


def _soft_break(line: bytes) -> int:
    """Where to cut an endless line so that a word, or at least a UTF-8 character, stays whole."""
    for mark in (b"\r", b"},", b"\\n", b", ", b" ", b","):
        if (at := line.rfind(mark, len(line) // 2)) > 0:
            return at + len(mark)
    end = len(line) - 1
    while end > len(line) - 4 and line[end] & 0xC0 == 0x80:
        end -= 1
    return end


class _Decoder:
    """UTF-8 where it fits. On Windows one log often mixes it with the console's own encoding."""

    def __init__(self) -> None:
        self._legacy: str | None = None

    def decode(self, block: bytes) -> str:
        try:
            return block.decode()
        except UnicodeDecodeError:
            lines = block.split(b"\n")
        foreign = {line for line in lines if not line.isascii() and not _is_mostly_utf8(line)}
        if foreign:  # a short line of GBK can be valid UTF-8 by chance, though never in a script of three bytes
            foreign |= {line for line in lines if not line.isascii() and max(line) < 0xE0}
        if foreign and not self._legacy:
            self._legacy = _legacy_encoding(b"\n".join(sorted(foreign)))
        legacy = self._legacy or "utf-8"
        return "\n".join(line.decode(legacy if line in foreign else "utf-8", "replace") for line in lines)


def _is_mostly_utf8(line: bytes) -> bool:
    text = line.decode(errors="replace")
    damaged = text.count("\ufffd")
    return not damaged or sum(char >= "\u0800" for char in text) - damaged > 2 * damaged


def _legacy_encoding(sample: bytes) -> str:
    text = sample.decode("gb18030", "replace")
    doubtful = "".join(char for char in text if "\u3040" <= char <= "\u9fff" or "\ue000" <= char <= "\uf8ff")
    common = sum(char.encode("gb2312", "ignore") >= b"\xb0" for char in doubtful)
    if common >= _LEAST_COMMON_SHARE * (len(doubtful) + text.count("\ufffd")):
        return "gb18030"
    from charset_normalizer import from_bytes

    best = from_bytes(sample[: 1 << 15], cp_isolation=_LEGACY_ENCODINGS).best()
    return best.encoding if best else "gb18030"
