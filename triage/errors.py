"""The one kind of exception that a user is meant to read."""


class TriageError(Exception):
    """Something that the user can put right. `code` is stable; the message comes from `triage/messages/`."""

    def __init__(self, code: str, **values: object) -> None:
        super().__init__(code)
        self.code = code
        self._values = values

    def message(self, lang: str = "en") -> str:
        from triage.messages import say

        values = {k: v.message(lang) if isinstance(v, TriageError) else v for k, v in self._values.items()}
        return say(f"error.{self.code}", lang, **values)

    def __str__(self) -> str:
        return self.message()
