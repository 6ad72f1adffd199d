# Errors that follow from something earlier. Each key says what must come first:
# `error` (any other error) or a symptom.
error:
  - match: 'ChildFailedError|elastic\.multiprocessing\.api[\]:]|ProcessRaisedException|ProcessExitedException|CalledProcessError|returned non-zero exit status|exits with return code|Killing subprocess|Sending process \d+ closing signal|Signal 6 \(SIGABRT\)|srun: error: \S+ tasks? \S+ (Exited|Terminated)'
    samples: ['torch.distributed.elastic.multiprocessing.errors.ChildFailedError:']
  - match: 'Watchdog caught collective operation timeout|NCCL communicator was aborted|ncclRemoteError|Connection (closed|reset) by peer|Some NCCL operations have failed|Broken ?pipe|EOFError|Pin memory thread exited|exited unexpectedly|Aborted \(core dumped\)|Process abort signal|terminate called|Received \d+ death signal|got signal: 15'
    samples: ['RuntimeError: [gloo/transport/tcp/pair.cc:534] Connection closed by peer']
  - match: 'CUBLAS_STATUS_(EXECUTION_FAILED|NOT_INITIALIZED|ALLOC_FAILED|INTERNAL_ERROR)|CUDNN_STATUS_(EXECUTION_FAILED|NOT_INITIALIZED|INTERNAL_ERROR|MAPPING_ERROR)|device-side assert triggered|unspecified launch failure|CUDA error ?\(719\)|cudaErrorLaunchFailure|unhandled cuda error'
    samples: ['RuntimeError: CUDA error: CUBLAS_STATUS_EXECUTION_FAILED when calling `cublasSgemm`']
nan-loss:
  - match: 'Input (\w+ )?contains (NaN|infinity)|cannot convert float (NaN|infinity) to integer|array must not contain infs or NaNs|autodetected range of \[nan|The histogram is empty|Axis limits cannot be NaN|Out of range float values are not JSON|probability tensor contains either'
    samples: ["ValueError: Input contains NaN, infinity or a value too large for dtype('float64')."]
