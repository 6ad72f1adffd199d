"""Tell files that are not text by their first bytes, and say what they are."""

from triage.errors import TriageError

_MAGIC = {
    "checkpoint": (b"\x80\x02", b"\x80\x03", b"\x80\x04\x95", b"\x80\x05\x95", b"\x89HDF", b"\x93NUMPY"),
    "image": (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"II*\0", b"MM\0*"),
    "archive": (b"PK\x03\x04", b"\xfd7zXZ", b"7z\xbc\xaf", b"Rar!\x1a", b"\x28\xb5\x2f\xfd", b"\x1f\x8b"),
    "document": (b"%PDF-", b"\xd0\xcf\x11\xe0"),
}
_ZIPPED_CHECKPOINT = (b"data.pkl", b".npy", b"metadata.json", b"/version", b"/.format_version")
# NUL is left out: a log that was truncated while in use holds long runs of it.
_CONTROLS = bytes([*range(1, 7), *range(14, 27), *range(28, 32)])
# Random bytes are 9% controls, and text has next to none.
_MOST_CONTROLS = 0.03
_SAMPLE_BYTES = 1 << 16


def refuse_binary(head: bytes) -> None:
    """Raise `binary` unless these first bytes can be text in an encoding that extends ASCII."""
    if kind := _binary_kind(head[:_SAMPLE_BYTES]):
        raise BinaryInputError("binary", kind=kind)


class BinaryInputError(TriageError):
    """One code, with a sentence for each kind of file."""

    def message(self, lang: str = "en") -> str:
        from triage.messages import say

        return say("error.binary", lang) + say(f"binary.{self._values['kind']}", lang)


def _binary_kind(head: bytes) -> str | None:
    is_safetensors = head[4:10] == b'\0\0\0\0{"'
    is_gguf = head.startswith(b"GGUF") and b"\0" in head[4:8]
    if is_safetensors or is_gguf or (head.startswith(b"PK\x03\x04") and any(n in head for n in _ZIPPED_CHECKPOINT)):
        return "checkpoint"
    if head.startswith(b"PK\x03\x04") and b"[Content_Types].xml" in head:
        return "document"
    for kind, marks in _MAGIC.items():
        if head.startswith(marks):
            return kind
    if head.startswith(b"RIFF") and head[8:12] == b"WEBP":
        return "image"
    if head[257:263] in (b"ustar\0", b"ustar ") or (head.startswith(b"BZh") and head[4:10] == b"1AY&SY"):
        return "archive"
    if b"brain.Event:" in head[:64] and b"\0" in head[:8]:
        return "events"
    content = head.replace(b"\0", b"")
    controls = len(content) - len(content.translate(None, _CONTROLS))
    is_all_nul = bool(head) and not content and len(head) < _SAMPLE_BYTES
    return "other" if is_all_nul or controls > max(3, _MOST_CONTROLS * len(content)) else None
