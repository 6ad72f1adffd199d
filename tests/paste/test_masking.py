import pytest

from triage.paste import mask, read_paste

RANDOM = "aB3dE6gH9jK2mN5pQ8sT1vW4yZ7cF0hJ3k"


@pytest.mark.parametrize(
    ("text", "secret"),
    [
        (f"login('hf_{RANDOM}')", RANDOM),
        (f"我的key是sk-{RANDOM}，不能用", RANDOM),
        (f"export WANDB_API_KEY={RANDOM}", RANDOM),
        (f"AWS_SECRET_ACCESS_KEY = {RANDOM}", RANDOM),
        (f"wandb.login(key='{RANDOM}')", RANDOM),
        (f"--hub_token {RANDOM}", RANDOM),
        (f"Authorization: Bearer {RANDOM}", RANDOM),
        (f"https://host.example/f?X-Amz-Signature={RANDOM}&a=1", RANDOM),
        ('{"password": "two words"}', "words"),
        ("--password hunter2", "hunter2"),
        ("密码：hunter2", "hunter2"),
        ("https://lin:hunter2@host.example/repo.git", "hunter2"),
        ("请发到lin.wei@mail.example.com谢谢", "lin.wei"),
        ('File "/home/linwei/train.py", line 3', "linwei"),
        ("/Users/linwei/x", "linwei"),
        (r"C:\Users\Lin Wei\x.py", "Wei"),
        (r"C:\\Users\\linwei\\x.py", "linwei"),
        ("(base) linwei@gpu01:~/code$ python a.py", "linwei"),
        ("pass\x1b[0mword=hunter2", "hunter2"),
        (f"-----BEGIN PRIVATE KEY-----\n{(RANDOM * 2)[:64]}\n-----END PRIVATE KEY-----", RANDOM),
    ],
)
def test_a_secret_is_in_nothing_that_is_returned(text: str, secret: str) -> None:
    assert secret not in mask(text)
    assert mask(mask(text)) == mask(text)
    assert secret not in repr(read_paste(f"OSError: {text}"))


@pytest.mark.parametrize(
    "text",
    [
        "pad_token=eos_token, eos_token='</s>', bos_token: <|begin_of_text|>",
        "eos_token='<|reserved_special_token_250|>' max_new_tokens=512 token=True",
        "tokenizer: Qwen/Qwen2.5-7B-Instruct-1M",
        "mAP@0.5 mAP@.5:.95 Acc@1 recall@10.txt logo@2x.png",
        "q@k.transpose(-2, -1) x@self.weight",
        "Missing key: model.layers.0.self_attn.q_proj.weight",
        "the token is invalid and the password was wrong",
        "hf_hub_download(task-specific-fine-tuning-run) sk-learn",
        "token=os.environ['HF_TOKEN'] forward pass: 0.3s",
    ],
)
def test_what_only_resembles_a_secret_stays(text: str) -> None:
    assert mask(text) == text


def test_a_home_that_is_not_ascii_stays_so() -> None:
    assert mask(r"C:\Users\小林\data") == r"C:\Users\用户\data"


def test_terminal_controls_are_removed() -> None:
    assert mask("a\x1b[2J\x1b]52;c;eA==\x07b\x9b1m\u202ec\r\0\td\n") == "abc\td\n"


def test_a_files_name_is_masked_too() -> None:
    assert read_paste("Killed", source="/home/linwei/run.log").errors[0].line.source == "/home/user/run.log"


def test_the_padded_last_line_of_a_key_is_masked():
    assert "Zm9vYmFy" not in mask("Zm9vYmFyQmF6cQ==")
    assert mask("batch_size=") == "batch_size="
