"""Make text safe to echo and to store. Each pattern starts at a fixed mark or a token's edge, so time is linear."""

import re

from triage.paste.patterns import Lazy, has_any, word_set

HIDDEN = "***"

ESCAPE = Lazy(
    r"(?:\x1b\[|\x9b|\u241b\[|\ufffd\[(?=[0-9;]+m))[0-?]{0,64}[ -/]{0,4}[@-~]"
    r"|\x1b[\]PX^_][^\x07\x1b\n]{0,2048}(?:\x07|\x1b\\)|\x1b[ -/]{0,4}[0-~]"
)
# Controls, lone surrogates, and the invisible marks that hide or reorder text.
_CONTROL = Lazy(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u200b\u200e\u200f\u2028-\u202e\u2066-\u2069\ufeff\ud800-\udfff]")

_TOKEN_MARKS = word_set(
    "hf_ sk- ghp_ gho_ ghu_ ghs_ ghr_ github_pat_ glpat- xox AKIA ASIA LTAI AIza eyJ pypi- wandb_v1_ ms-"
)
_TOKEN = Lazy(
    r"(?<![A-Za-z0-9_-])(?:(?:hf_|gh[pousr]_)[A-Za-z0-9]{20,}|(?:github_pat_|glpat-|xox[abeprs]-|wandb_v1_)[\w-]{16,}"
    r"|(?:sk-|AIza|pypi-Ag)[\w-]{20,}|(?:AKIA|ASIA)[A-Z0-9]{16}|LTAI[A-Za-z0-9]{12,}|ms-[0-9a-f]{8}-[0-9a-f-]{27}"
    r"|eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*)",
    re.ASCII,
)
_SECRET_MARKS = word_set("pass pwd secret key token credential signature sig= 密 口令 令牌")
_NAMED_SECRET = Lazy(
    r"(?P<name>pass(?:word|wd|phrase)|(?<![a-z])pass(?==)|_pwd|secret|(?:api|access|secret|private|account)[_ -]?key"
    r"|token|credential|(?<=[?&-])sig(?:nature)?(?==)|(?<=login\()key|密码|密碼|密钥|口令|令牌)"
    r"(?P<joint>\\?[\"']?[ \t]{0,8}[:=：是为][ \t]{0,8}|[ \t]{1,8})"
    r"(?P<value>\\?\"[^\"\n]{1,200}\"|'[^'\n]{1,200}'|[!#-%(*+\--:<-\\^-z|~][!#-%*+\--:<-\\^-z|~]*)",
    re.IGNORECASE | re.ASCII,
)
_CREDENTIAL_OWNERS = ("hf", "hub", "auth", "access", "api", "github", "gh", "wandb", "session", "refresh", "bot")
_NOT_SECRETS = frozenset({"none", "null", "true", "false", "required", "str", "incorrect", "invalid", "the", "not"})
_HEADER = Lazy(r"((?i:bearer|authorization[\"']?: ?[\"']?(?:basic|token)|wandb login(?: --relogin)?) +)[\w.~+/=-]{16,}")
_URL_LOGIN = Lazy(r"://[^\s/@:]{0,200}:[^\s/]{1,200}@")
_EMAIL = Lazy(r"(?<![\w.+-])[\w.+-]{1,64}@(?:[A-Za-z0-9-]{1,63}\.){1,8}([A-Za-z]{2,24})(?![\w(])", re.ASCII)
_NOT_DOMAINS = frozenset({"png", "jpg", "jpeg", "pt", "pth", "py", "txt", "json", "yaml", "ckpt", "weight", "service"})
_PROMPT = Lazy(r"(?<![\w.-])(?!root@)[\w.-]{1,32}(?=@[\w.-]{1,64}(?::[~/]| [~\w/-]{1,64}\][$#]))", re.ASCII)
_UNIX_HOME = Lazy(r"(/(?:home[0-9]{0,2}|Users)/)([^\s/\\\"'`:;,，。()<>\[\]]+)")
_WINDOWS_HOME = Lazy(
    r"([A-Za-z]:[\\/]{1,4}(?i:users|用户)[\\/]{1,4})"
    r"([^\s\\/\"':<>]{1,40}(?: [^\s\\/\"':<>]{1,40}){1,2}(?=\\)|[^\s\\/\"'`:;,，。()<>]+)"
)
_KEY_BODY = Lazy(r"(?m)^(?=.{0,76}[a-z])(?=.{0,76}[A-Z])(?=.{0,76}[0-9])(?!/)[A-Za-z0-9+/]{64}(?:[A-Za-z0-9+/]{6})?$")
_KEY_BLOCK = Lazy(r"(PRIVATE KEY-----(?:\s|\\n){1,4})(?:[A-Za-z0-9+/=]{16,}(?:\s|\\n){0,4})+")
_KEY_TAIL = Lazy(r"(?=.*[a-z])(?=.*[A-Z])(?:[A-Za-z0-9+/]{4}){1,16}(?:[A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)")
_KEY_LINE_LENGTH = 64  # PEM wraps a key at 64 characters, OpenSSH at 70


def strip_controls(text: str) -> str:
    """Remove terminal escapes and control characters. Tabs and line feeds stay."""
    if text.isprintable() and (text.isascii() or ("\u241b" not in text and "\ufffd" not in text)):
        return text
    return _CONTROL.re.sub("", ESCAPE.re.sub("", text))


def mask(text: str) -> str:
    """Hide tokens, passwords, e-mail addresses and home-directory names, and strip terminal controls."""
    text = strip_controls(text)
    lower = text.lower()
    if has_any(text, _TOKEN_MARKS):
        text = _TOKEN.re.sub(HIDDEN, text)
    if "bearer" in lower or "authorization" in lower or "wandb login" in lower:
        text = _HEADER.re.sub(rf"\1{HIDDEN}", text)
    if "@" in text:
        text = _URL_LOGIN.re.sub(f"://{HIDDEN}@", text)
        text = _EMAIL.re.sub(lambda found: found[0] if found[1].lower() in _NOT_DOMAINS else f"{HIDDEN}@{HIDDEN}", text)
        text = _PROMPT.re.sub("user", text)
    if has_any(lower, _SECRET_MARKS):
        text = _NAMED_SECRET.re.sub(_hide_value, text)
    if "users" in lower or "用户" in text:
        text = _WINDOWS_HOME.re.sub(_hide_home, text)
    if "/home" in text or "/Users/" in text:
        text = _UNIX_HOME.re.sub(_hide_home, text)
    if text.endswith("=") and len(text) <= _KEY_LINE_LENGTH + 6 and _KEY_TAIL.re.fullmatch(text):
        return HIDDEN
    if "PRIVATE KEY" in text:
        text = _KEY_BLOCK.re.sub(rf"\1{HIDDEN}", text)
    if len(text) >= _KEY_LINE_LENGTH and " " not in text and text.replace("+", "").replace("/", "").isalnum():
        text = _KEY_BODY.re.sub(HIDDEN, text)
    return text


def _hide_home(found: re.Match[str]) -> str:
    # A path that is not ASCII is itself a cause of failures, so the stand-in keeps that property.
    return found[1] + ("user" if found[2].isascii() else "用户")


def _hide_value(found: re.Match[str]) -> str:
    name, value = found["name"].lower(), found["value"].strip("\\\"'")
    before = found.string[max(0, found.start() - 24) : found.start()].lower()
    is_call = found.string[found.end() : found.end() + 1] == "(" or value.startswith(("os.environ", "args.", "self."))
    looks_random = len(value) >= 16 and any(map(str.isdigit, value)) and any(map(str.isalpha, value))
    looks_random = looks_random and not any(char in value for char in "<[| ")
    is_flag = before.rpartition(" ")[2].startswith("--")
    if not value or value.lower() in _NOT_SECRETS or is_call or value[0] in "$<":
        secret = False
    elif found["joint"].isspace() and not is_flag:
        secret = looks_random
    elif name == "token":  # mostly a tokenizer's
        secret = looks_random or (before.rstrip("_- ").endswith(_CREDENTIAL_OWNERS) and len(value) >= 6)
    else:
        secret = True
    quote = found["value"][-1] if found["value"][-1] in "\"'" else ""
    return f"{found['name']}{found['joint']}{quote}{HIDDEN}{quote}" if secret else found[0]
