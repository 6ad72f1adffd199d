import pytest

from triage.paste import read_paste


@pytest.fixture
def facts(engine):
    def read(text, *turns):
        return {name: stated.value for name, stated in engine.observe(read_paste(text), turns)[-1].facts.items()}

    return read


@pytest.mark.parametrize(
    ("text", "fact", "value"),
    [
        ("lr降到1e-6还是nan", "lower-lr", "no-help"),
        ("My loss is NaN, same with fp32", "higher-precision", "no-help"),
        ("loss是nan，换成bf16就好了", "higher-precision", "cures"),
        ("It is still NaN on CPU", "on-cpu", "no-help"),
        ("It works on CPU, but the loss is NaN on my GPU", "on-cpu", "cures"),
        ("I lowered the learning rate and it didn't work", "lower-lr", "no-help"),
        ("Lowering the learning rate only delays the NaN", "lower-lr", "delays"),
        ("I already tried gradient clipping for this NaN", "clipping", "no-help"),
        ("单卡正常，多卡就卡住", "one-gpu", "cures"),
        ("After upgrading transformers my loss is NaN", "other-version", "cures"),
        ("Should I try with a lower learning rate? It is still NaN", "lower-lr", None),
        ("Please check whether there is any other process using GPU 1.", "gpu-free", None),
        ("识别结果是空的，use_gpu改False就正常了", "on-cpu", "cures"),
        ("没开amp，loss还是nan", "precision", "fp32"),
        ("I am not using DeepSpeed or FSDP and it hangs", "gpus", None),
        ("TrainingArguments(fp16=False, bf16=True)", "precision", "bf16"),
        ("在 2080Ti 上训练", "gpu", "pre-ampere"),
        ("数据里没有nan，但是loss是nan", "inputs-finite", "yes"),
        ("I did not change the code and the loss is NaN", "code", "unchanged"),
        ("已经 5 个 epoch 了，准确率一直为 0", "onset", None),
        ("With my summariser I get a NAN loss after 35k steps", "course", None),
        ("My backbone is pretrained on ImageNet and the loss is NaN", "data", None),
        ("accelerate launch --mixed_precision bf16 train.py", "precision", "bf16"),
        ('{"fp16": {"enabled": false}, "bf16": {"enabled": true}}', "precision", "bf16"),
        ("python train.py --fp16 False --bf16 True", "precision", "bf16"),
    ],
)
def test_a_fact_is_read_with_its_negation_and_outcome(facts, text, fact, value):
    assert facts(text).get(fact) == value


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        ("on 1.1 it is fine", "other-version=cures"),
        ("2.4.2没问题", "other-version=cures"),
        ("4.37.2 works, 4.38 does not", "other-version=cures"),
        ("It has been like this since v9", "other-version=cures"),
        ("I went back to 2.1.0 and it still happens", "other-version=no-help"),
        ("I fixed it by lowering the learning rate", "lower-lr=cures"),
        ("lr=0.01 gives NaN, with 0.001 it trains fine", "lower-lr=cures"),
        ("学习率从1e-3改成1e-4就好了", "lower-lr=cures"),
        ("学习率从1e-5改成1e-3就好了", "higher-lr=cures"),
        ("学习率调大就好了", "higher-lr=cures"),
        ("降低学习率能多正常一阵，之后还是nan", "lower-lr=delays"),
        ("Neither a smaller learning rate nor gradient clipping helps", "lower-lr=no-help clipping=no-help"),
        ("Lower lr didn't help but switching to bf16 fixed it", "lower-lr=no-help higher-precision=cures"),
        ("调小学习率没用，关掉amp就好了", "lower-lr=no-help higher-precision=cures"),
        ("NaN under both fp16 and bf16.", "higher-precision=no-help"),
        ("fp16和bf16都是nan", "higher-precision=no-help"),
        ("bf16 is fine but fp16 is not", "higher-precision=cures"),
        ("fp32下也不正常", "higher-precision=no-help"),
        ("CPU is fine, GPU gives NaN", "on-cpu=cures"),
        ("use_gpu=False就正常了", "on-cpu=cures"),
        ("It doesn't work on CPU either", "on-cpu=no-help"),
        ("With CUDA_VISIBLE_DEVICES=0 it is still NaN", "one-gpu=no-help"),
        ("换了台机器就好了", "other-machine=cures"),
        ("官方数据集没问题", "stock-data=cures"),
        ("With eager attention the same script is clean", "plain-kernel=cures"),
        ("num_workers=0 makes it go away", "zero-workers=cures"),
        ("后来多跑了几轮就有了", "longer-training=cures"),
        ("Batch size 64 still gives nan; 256 works", "larger-batch=cures"),
        ("I ran it on CPU, to see if everything works", ""),
        ("用bf16，问题解决了", "higher-precision=cures"),
        ("It only happens with multiple GPUs", "one-gpu=cures"),
        ("Lowering lr helps a bit but NaN comes back", "lower-lr=delays"),
        ("torch 2.0.1 安装正常", ""),
        ("On a single GPU training works but mAP is 0", ""),
        ("CPU usage is normal", ""),
        ("NaN in fp32 and fine in fp16", ""),
        ("In bf16 it is fine for 200 steps and then breaks", ""),
        ("bf16训练loss正常下降，但是推理乱码", ""),
        ("单卡训练，起初正常，然后突然nan", ""),
        ("在CPU上报错，把坏样本删了就能跑", ""),
        ("回滚数据就正常了", ""),
        ("我的卡不支持bf16", ""),
        ("换成bf16能正常吗", ""),
        ("I use torch 2.1.0 and the labels are fine", ""),
        ("I lowered the lr, then after I removed the bad images it works", ""),
    ],
)
def test_an_outcome_goes_only_to_the_experiment_that_earned_it(engine, facts, reply, expected):
    read = facts("my loss is nan", {"text": reply})
    found = {f"{name}={value}" for name, value in read.items() if engine.knowledge.facts[name].experiment}
    assert found == set(expected.split())


@pytest.mark.parametrize(
    ("text", "symptoms"),
    [
        ("the loss is NaN", "nan-loss"),
        ("On my features the loss is nan", "nan-loss"),
        ("My model returns NaN loss", "nan-loss"),
        ("The logits are NaN", "nan-output"),
        ("Siamese network in Keras. NaN as soon as a pair repeats", "nan-loss"),
        ("Why is typeof NaN a number in JavaScript?", ""),
        ("step 20 loss: nan", "nan-loss"),
        ("the loss is nan at epoch 0", "nan-loss"),
        ("packet loss is very high on my router", ""),
        ("APs are all 0", "accuracy-zero"),
        ("bleu stuck at 0.00", "accuracy-zero"),
        ("I get P=0/R=0 on my data", "accuracy-zero"),
        ("the loss suddenly becomes 0", "loss-zero"),
        ("loss在降但是准确率是0", "accuracy-zero"),
    ],
)
def test_a_plain_wording_shows_its_symptom_and_no_other(engine, text, symptoms):
    assert set(engine.observe(read_paste(text))[-1].symptoms) == set(symptoms.split())


def test_what_cured_it_is_not_the_precision_of_the_failing_run(facts):
    assert facts("fp16 训练 loss 是 nan", {"text": "换成bf16就好了"})["precision"] == "fp16"


def test_paths_in_a_traceback_outrank_the_stated_framework(facts):
    text = (
        "I think my Paddle model is broken\nTraceback (most recent call last):\n"
        '  File "/env/site-packages/torch/nn/modules/module.py", line 3, in forward\nRuntimeError: bad\n'
    )
    assert facts(text)["framework"] == "pytorch"


@pytest.mark.parametrize(
    ("asked", "reply", "value"),
    [
        ("custom-loss", "yes", "yes"),
        ("custom-loss", "没有", "no"),
        ("custom-loss", "not sure", None),
        ("lower-lr", "no", "no-help"),
        ("lower-lr", "能", "cures"),
        ("lower-lr", "还是nan", "no-help"),
        ("lower-lr", "yes, but it only delays it", "delays"),
        ("precision", "开了amp", "fp16"),
        ("precision", "bf16", "bf16"),
    ],
)
def test_a_short_reply_answers_the_open_question(facts, asked, reply, value):
    assert facts("my loss is nan", {"asked": asked, "text": reply}).get(asked) == value


def test_a_later_turn_overrides_an_earlier_one(facts):
    first, second = ({"asked": "precision", "value": value} for value in ("fp16", "fp32"))
    assert facts("my loss is nan with bf16", first, second)["precision"] == "fp32"
    assert "precision" not in facts("my loss is nan", first, {"asked": "precision", "value": "unknown"})


def test_a_small_number_printed_before_a_score_is_not_that_score(engine):
    log = "".join(f"step {step} lr=0.001 acc=0.{30 + step} loss={3 - step / 10}\n" for step in range(9))
    assert list(engine.observe(read_paste(f"{log}step 9 lr=0.001 acc=0.39 loss=nan"))[0].symptoms) == ["nan-loss"]
