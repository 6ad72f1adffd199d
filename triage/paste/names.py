"""What a metric's name says about its role."""

from functools import lru_cache

from triage.paste.patterns import Lazy, word_set
from triage.paste.records import CurveRole

_CHINESE = {
    "loss": "损失函数 损失值 损失 損失",
    "acc": "准确率 準確率 正确率 准确度 精确率 召回率 精度",
    "lr": "学习率 學習率",
    "grad norm": "梯度范数",
    "train": "训练 訓練",
    "val": "验证 驗證 测试 測試",
    "best": "最佳 最好 最优 最高 最低",
    "weight": "权重",
}
_WORD = Lazy(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")
_COMPOUNDS = (("mAP", "map"), ("IoU", "iou"), ("mAcc", "acc"), ("aAcc", "acc"))
_SOURCE_FILES = (".py", ".cc", ".cpp", ".cu", ".h", ".hpp")
_GLUED = Lazy(r"^(train|val|valid|test|eval|total|avg)(?=loss|acc)")

VALIDATION = word_set("val valid validation validating validate test testing eval evaluation evaluating dev")
TRAINING = frozenset(("train", "training", "tr", "trn"))
# With one of these the number is a setting, a record or a cost, not a point on the curve.
_NOT_A_CURVE = word_set(
    "best min max lowest highest weight weights coef coeff coefficient factor lambda alpha beta gamma ratio type fn "
    "func freq interval every thresh threshold thres thr time decay steps step iters epochs num count warmup window "
    "patience std var eps mult multiplier initial init base final packet stop target gain size len id idx batches "
    "improved from to delta power margin"
)
_LOSSES = frozenset(("loss", "losses", "lossvalue"))
_LOSS_TERMS = word_set("mse mae rmse nll ce bce xent crossentropy smoothl logloss ppl perplexity")
_SCORES = word_set(
    "acc accuracy top prec precision recall map ap miou iou dice auc auroc bleu rouge psnr ssim hmean fscore"
)
_WHOLE = TRAINING | _LOSSES | word_set("total tot avg average mean running batch epoch lm all sum current")
# Columns of the YOLO family, which mean a loss or a score only in a table.
_COLUMNS: dict[str, CurveRole] = dict.fromkeys(("box", "obj", "cls", "dfl", "giou", "seg"), "loss-term")
_COLUMNS |= {"total": "train-loss", "p": "val-score", "r": "val-score"}
_ABBREVIATIONS: dict[str, CurveRole] = {"trl": "train-loss", "tel": "val-loss", "cost": "train-loss"}


@lru_cache(maxsize=4096)
def words_of(name: str) -> tuple[str, ...]:
    for compound, plain in _COMPOUNDS:
        name = name.replace(compound, f" {plain} ")
    if not name.isascii():
        for english, spellings in _CHINESE.items():
            for spelling in spellings.split():
                name = name.replace(spelling, f" {english} ")
    return tuple(word.lower() for word in _WORD.re.findall(_GLUED.re.sub(r"\1 ", name)))


@lru_cache(maxsize=4096)
def role_of(name: str, *, in_validation: bool = False) -> CurveRole | None:
    """`in_validation`: the line has said that what follows is about validation."""
    words = set(words_of(name))
    joined = "".join(words_of(name))
    if name in _ABBREVIATIONS:
        return _ABBREVIATIONS[name]
    if name.endswith(_SOURCE_FILES) or (name.isupper() and name.count("_") > 1):  # a place in code, or a constant
        return None
    is_per_step = bool(words & _LOSSES or words & _SCORES) and joined.endswith("step")  # Lightning's train_loss_step
    if (words - {"step"} if is_per_step else words) & _NOT_A_CURVE:
        return None
    if joined.endswith(("lossscale", "lossscaler", "gradscale")):
        return "loss-scale"
    if joined.endswith(("gradnorm", "gradientnorm", "gnorm", "globalnorm")):
        return "grad-norm"
    if "lr" in words or joined.endswith("learningrate"):
        return "lr"
    is_validation = bool(words & VALIDATION) or (in_validation and not words & TRAINING)
    if words & _LOSSES or words & _LOSS_TERMS or "crossentropy" in joined or "smoothl" in joined:
        if is_validation:
            return "val-loss"
        is_whole = words - {"step"} <= _WHOLE and not name[-1].isdigit()
        return "train-loss" if is_whole else "loss-term"
    is_score = words & _SCORES or "f1" in name.lower() or joined.endswith("pixacc")
    if is_score and not words & {"err", "error", "grad", "k"} and name != "top_p":
        return "val-score" if is_validation or words & {"metrics", "map", "ap"} else "train-score"
    return None


def column_role(name: str) -> CurveRole | None:
    return _COLUMNS.get(name.lower()) or role_of(name)
