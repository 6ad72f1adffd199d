from triage import diagnose

ASSERT = "Loss.cu:250: nll_loss_forward: block: [0,0,0], thread: [1,0,0] Assertion `t >= 0 && t < n_classes` failed."


def traceback(error, prefix=""):
    lines = ["Traceback (most recent call last):", '  File "train.py", line 9, in <module>', "    step()", error]
    return "".join(f"{prefix}{line}\n" for line in lines)


def test_validation_error_after_nan_loss_is_fallout():
    losses = [0.91, 0.88, 0.86, 0.85, 0.83, "nan", "nan"]
    log = "".join(f"step {step} loss: {loss}\n" for step, loss in enumerate(losses))
    diagnosis = diagnose(log + traceback("ValueError: Input contains NaN."))
    assert [each.line for each in diagnosis.fallout] == [11]
    assert diagnosis.error is None
    assert diagnosis.curves[0].first_nonfinite_line == 6


def test_the_same_validation_error_alone_is_not_fallout():
    diagnosis = diagnose(traceback("ValueError: Input contains NaN."))
    assert (diagnosis.fallout, diagnosis.error.line) == ((), 4)


def test_cublas_error_after_a_device_side_assert_is_fallout():
    diagnosis = diagnose(f"{ASSERT}\n" + traceback("RuntimeError: CUDA error: CUBLAS_STATUS_EXECUTION_FAILED"))
    assert (diagnosis.error.line, [each.line for each in diagnosis.fallout]) == (1, [5])
    assert diagnosis.causes[0].id == "label-out-of-range"


def test_watchdog_and_launcher_errors_follow_the_rank_that_died():
    log = (
        traceback("RuntimeError: mat1 and mat2 shapes cannot be multiplied (8x400 and 256x10)", "[rank2]: ")
        + "[rank0]:[E ProcessGroupNCCL.cpp:563] [Rank 0] Watchdog caught collective operation timeout: WorkNCCL\n"
        + traceback("torch.distributed.elastic.multiprocessing.errors.ChildFailedError:")
    )
    diagnosis = diagnose(log)
    assert (diagnosis.error.line, diagnosis.error.rank) == (4, 2)
    assert [each.line for each in diagnosis.fallout] == [5, 9]
    assert diagnosis.causes[0].id == "layer-size-mismatch"


def test_error_text_in_a_quoted_source_line_is_not_evidence():
    log = traceback("ModuleNotFoundError: No module named 'timm'").replace("step()", 'fail("CUDA out of memory")')
    assert "out-of-memory" not in [symptom.id for symptom in diagnose(log).symptoms]


def test_a_harmless_warning_is_not_evidence():
    noise = "E cuda_dnn.cc:9261] Unable to register cuDNN factory: Attempting to register factory for plugin cuDNN\n"
    diagnosis = diagnose(noise + traceback("IndexError: Target 7 is out of bounds."))
    assert diagnosis.error.line == 5
    assert all(evidence.line != 1 for cause in diagnosis.causes for evidence in cause.evidence)
