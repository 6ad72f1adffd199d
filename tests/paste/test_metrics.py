import json

import pytest

from triage.paste import read_paste

FORMATS = {
    "keras": "32/32 ━━━━━━━━━━━━━━━━━━━━ 1s 9ms/step - accuracy: 0.61 - loss: {} - val_loss: 0.7",
    "keras, redrawn": " 1/32 [>....] - ETA: 9s - loss: {0}\b\b\b\r",
    "caffe": "I0102 10:00:01.5 77 solver.cpp:228] Iteration 20, loss = {}",
    "darknet": " 12: {}, 3.1 avg loss, 0.001000 rate, 2.1 seconds, 768 images",
    "mxnet": "INFO:root:Epoch[1] Batch [20]\tSpeed: 9.1 samples/sec\tcross-entropy={}",
    "mmengine": "01/02 10:00:00 - mmengine - INFO - Epoch(train) [1][50/99]  lr: 1e-3  loss: {}  loss_cls: 0.2",
    "fairseq": "2024-01-02 10:00:00 | INFO | train | epoch 001 | loss {} | nll_loss 9.1 | loss_scale 8",
    "megatron": " iteration 5/ 90 | lm loss: {}E+00 | loss scale: 1.0 | number of nan iterations: 0 |",
    "lightning": "Epoch 0:  45%|████▌     | 45/100 [00:03<00:04, 12.1it/s, v_num=3, train_loss_step={}]",
    "trainer": "{{'loss': {}, 'grad_norm': 1.0, 'learning_rate': 5e-05, 'epoch': 0.1}}",
    "quoted json": '{{"loss": "{}", "ppl": "3.7"}}',
    "tensor": "loss: tensor({}, device='cuda:0', grad_fn=<NllLossBackward0>)",
    "meter": "Epoch: [0][10/500]\tTime 0.2 (0.3)\tLoss {} (3.3)\tAcc@1 12.5 (11.0)",
    "chinese": "第3轮，训练损失：{}，准确率：85.2%",
    "chinese, glued": "第3轮训练的损失为{}",
    "traditional": "訓練損失＝{} 準確率＝0.5",
    "printed tensor": "tensor({}, device='cuda:0', grad_fn=<MseLossBackward0>)",
    "commas": "loss {}, acc 0.5",
    "json with text": '{{"loss": {}, "sample": "it was the best of times 这是一句话"}}',
    "chinese with remarks": "第3轮 模型保存成功 loss: {}",
    "wordy": "After 100 training step(s), loss on the batch is {}",
    "printed sentence": "Epoch 1: the loss is {} and the accuracy is 0.8",
    "warning glued on": "iter 10 || Loss: {} || /opt/x.py:3: UserWarning: this is not the way to do it",
}
TABLES = {
    "csv": "epoch,train_loss,val_loss\n0,2.5,\n0,,3.0\n1,1.5,",
    "quoted csv": '"epoch","loss"\n"0","2.5"\n"1","1.5"',
    "decimal commas": "epoch;loss\n0;2,5\n1;1,5",
    "text columns": 'run,note,loss\nbase,"small, quick",2.5\nbase,long,1.5',
    "semicolons": "epoch;loss;acc\n0;2.5;0.1\n1;1.5;0.2",
    "markdown": "| Epoch | Training Loss | Accuracy |\n|---|---|---|\n| 1 | 2.5 | 0.1 |\n| 2 | 1.5 | 0.2 |",
    "notebook": "Step\tTraining Loss\tValidation Loss\n10\t2.5\n20\t1.5\t1.7",
    "single spaces": "Step Training Loss\n10 2.5\n20 1.5",
    "chinese": "轮次,训练损失,验证准确率\n1,2.5,0.1\n2,1.5,0.2",
    "yolo": "".join(
        f"  Epoch  GPU_mem  box_loss  cls_loss  Instances  Size\n  {n}/9  2.1G  {loss}  3.3  12  640: 100%|██| 8/8\n"
        f"  Class  Images  Instances  Box(P  R  mAP50  mAP50-95): 100%|██| 1/1\n  all  8  17  0.{n}  0.2  0.3  0.1\n"
        for n, loss in ((1, 2.5), (2, 1.5))
    ),
    "trainer_state": json.dumps({"log_history": [{"loss": 2.5, "step": 1}, {"loss": 1.5, "step": 2}]}, indent=2),
    "history": "{'loss': [2.5, 1.5], 'accuracy': [0.1, 0.3]}",
    "compact state": json.dumps({"log_history": [{"loss": 2.5, "step": 1}, {"loss": 1.5, "step": 2}]}),
}


@pytest.mark.parametrize(
    "text",
    [*(f"{form.format(2.5)}\n{form.format(1.5)}" for form in FORMATS.values()), *TABLES.values()],
    ids=[*FORMATS, *TABLES],
)
def test_the_training_loss_comes_first_in_every_format(text: str) -> None:
    curve = read_paste(text).curves[0]
    assert (curve.role, curve.count, curve.first, curve.last_finite) == ("train-loss", 2, 2.5, 1.5)


@pytest.mark.parametrize(
    "text",
    [
        "my loss is 0.69 and the accuracy stays at 0.5, why?",
        "I get loss: nan after a while with lr=0.1",
        "训练了一会儿loss=nan了，acc: 0.1 一直上不去",
        "running_loss = 0.0",
        "criterion = Focal(loss_weight=2.0, gamma=2)",
        "python train.py --loss 2 --epochs 3",
        "64 packets transmitted, 25% packet loss, time 63ms",
    ],
)
def test_numbers_in_sentences_and_code_are_not_a_curve(text: str) -> None:
    assert read_paste(text).curves == ()


def test_a_word_for_validation_governs_the_names_after_it() -> None:
    curves = read_paste("Train Loss: 1.0 | Acc: 0.5 | Val Loss: 2.0 | Acc: 0.4 | lr 0.1").curves
    roles = {curve.role: curve.first for curve in curves}
    assert roles == {"train-loss": 1.0, "train-score": 0.5, "val-loss": 2.0, "val-score": 0.4, "lr": 0.1}


def test_a_run_inside_one_redrawn_bar_is_a_curve() -> None:
    values = [1.0, 1.1, 0.9, 1.0, "nan", "nan"]
    bar = "\r".join(f" {n}%|█| {n}/100 [00:0{n}<00:09, 1.0it/s, loss={v}]" for n, v in enumerate(values))
    assert [shape.id for shape in read_paste(bar).shapes] == ["nan-sudden"]


def test_windows_nan_and_grouped_digits_are_numbers() -> None:
    assert read_paste("step 1 loss 1,234.5\nstep 2 loss 1.#QNAN").curves[0].points == ((1, 1234.5), (2, None))


def test_a_tables_first_column_is_not_an_editors_line_numbers() -> None:
    text = "epoch\tloss\tacc\tnote\n" + "".join(f"{n}\t{9 - n}\t0.{n}\tbase run\n" for n in range(1, 8))
    assert [(curve.name, curve.first) for curve in read_paste(text).curves] == [("loss", 8), ("acc", 0.1)]
