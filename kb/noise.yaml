# Messages that healthy runs print too. They are never evidence.
start-up:
  - match: 'This TensorFlow binary is optimized.{0,120}?operations|Your CPU supports instructions that this TensorFlow binary was not compiled to use|oneDNN custom operations are on|successful NUMA node read from SysFS|Unable to register cu(DNN|FFT|BLAS) factory|TF-TRT Warning|Could not load dynamic library .libnvinfer\S*|CUPTI\w* error|CUPTI_ERROR\w*|failed with error CUPTI'
    samples: ['Unable to register cuDNN factory: Attempting to register factory for plugin cuDNN']
  - match: 'Setting OMP_NUM_THREADS environment variable for each process|Setting ds_accelerator to|async_io requires the dev libaio|sparse_attn requires a torch version|Please specify the CUTLASS repo|NCCL INFO NET/Plugin ?: (No plugin found|Plugin load|Could not find)|Welcome to bitsandbytes|Detected kernel version \S+ which is below'
    samples: ['Setting OMP_NUM_THREADS environment variable for each process to be 1 in default']
advisory:
  - match: '`?use_cache=True`? is incompatible with gradient checkpointing|the use_reentrant parameter should be passed explicitly|TypedStorage is deprecated|torch\.meshgrid: in an upcoming release|You are using `torch\.load` with `weights_only=False`|destroy_process_group\(\) was not called|The module torch\.distributed\.launch is deprecated|does not have many workers which may be a bottleneck|Setting `pad_token_id` to `eos_token_id`|find_unused_parameters=True was specified in DDP constructor, but did not find any'
    samples: ['`use_cache=True` is incompatible with gradient checkpointing. Setting `use_cache=False`.']
