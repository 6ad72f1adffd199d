# Turns of phrase that the reader of facts relies on.
# The outcome of an experiment. Where two overlap, the one that starts first wins.
no-help:
  - match: '\bstill\b|\bsame\b|(no|without|not any) (luck|help|change|difference|effect|avail|success|improvement)|(not|n.t|never|nothing|none( of \w+)?|neither) (\w+ )?(help|work|fix|solv|chang|matter|improv|resolv)|persist|remains|regardless|no matter|\beven (with|when|on|at|after|if)|\balso (nan|fail|happen|get|give)|\b(nan|fails|happens|oom) (too|as well)|useless'
    samples: ['still NaN', "it didn't help", 'same with fp32']
  - match: '(还是|仍然?|依然|依旧|照样|同样|一样)|没有?(用|效果|作用|解决|改善|变化|区别)|不(行|管用|起作用)|无(效|果|法解决|济于事)|也(是|会|不|没[^问事]|报|一样|nan|爆|出现)|还会|都(会|不|是\s?nan)'
    samples: ['还是nan', '都试过，没用']
    near_misses: ['也没问题']
cures:
  - match: '\b(works?|worked|working|fine|ok|okay|normal(ly)?|fix(ed|es)|solv(ed|es)|resolv(ed|es)|cure[sd]|helped|stable|converges|disappear\w*|gone)\b|(goes|went) away|no (more|longer)|no (nan|problem|issue|error)|(not|n.t|never) (happen|occur|appear)|did the trick|trains (well|properly|correctly)'
    samples: ['works fine', 'the NaN went away']
  - match: '就(好|行|可以|没|不会|能|对)|正常|解决了|可以了|好了|没有?(问题|事|这个问题|再?出现|报错|\s?nan)|不(再|会出现|会\s?nan|报错)|消失|跑通|能跑|是好的|可以(跑|训练|运行|收敛)|\bok了'
    samples: ['换成bf16就好了', '单卡正常']
delays:
  - match: '(only|just) (delay|postpon)|(happens|appears|comes|occurs) later|takes longer|推迟|延[后迟]|晚[一了]?[点些]|多撑'
    samples: ['it only delays it', '只是晚一点出现']
# An attempt with no outcome stated, in a request for help, did not help.
tried:
  - match: '\btried\b|\balready\b|试[过了]|尝试|已经'
    samples: ['I tried', '都试过']
# A thought is not an experiment.
hypothetical:
  - match: '\b(should I|do I need|can I|could I|would|maybe|will try|going to|how (do|to|can))\b|(not|n.t) (yet )?tried|要不要|是不是[要得需]|需不需要|是否[要需]|还没有?试|没试|打算|怎么[改换调设]'
    samples: ['should I lower it', '还没试']
# Directly before a cue, turns it into its opposite.
negation:
  - match: '(\b(no|not|without|never|disabled?)|n.t)( (use|using|used|have|any|a|the|enable|on|in))* ?$|(没有?|不|未|无)(使?用|开启?|是|加|在)?\s?$'
    samples: ['not using ', '没开']
# A whole reply. "Cured" and "not cured" are read as outcomes first.
yes:
  - match: '^(yes|yeah|yep|yup|y|sure|correct|right|true|it does|it is|i do|i did|是的?|对的?|嗯+|有的?|会|能|可以|用了|开了|改过|变了|在降|一致|匹配|均衡)($|[ ,.!。、])'
    samples: ['yes', '是的']
no:
  - match: '^(no|nope|nah|n|false|not really|it does ?n.t|it is ?n.t|没有?|不是?|否|不会|不能|不行|没用|没开|没改|没变|都没有?|不一致|不匹配|不均衡)($|[ ,.!。、])'
    samples: ['no', '没有']
unknown:
  - match: '^(i.?m |i am |i |我)?(not sure|do ?n.t know|dunno|no idea|unsure|unknown|skip|不知道|不清楚|不确定|没试过?|跳过)'
    samples: ['not sure', '不知道']
# The person says that something is wrong, so a good-looking curve is not the whole story.
complaint:
  - match: '\b(why|wrong|problem|issue|bug|help|fail\w*|broken|weird|strange|poor|bad|worse|but|however|cannot|stuck)\b|n.t\b|为什么|为啥|怎么|问题|不对|不行|异常|奇怪|求助|请[问教]|但是?|却|很差|失败'
    samples: ['why is it so bad', '怎么回事']
    near_misses: ['is this run fine?']
# Rows of `triage env`.
inventory:
  - match: '\b(os|machine|glibc|container|gpu( count| memory)?|driver|nvcc|ram|shared memory|free (disk|temp)|python): (yes|no\b|none|linux|windows|darwin|macos|x86_64|aarch64|arm64|amd64|nvidia|\d)[\w.]*( [GM]iB)?'
    samples: ['shared memory: 0.1 GiB', 'os: Linux']
  - match: '\b(torch\w*|[\w-]*lightning|triton|transformers|tokenizers|accelerate|datasets|peft|trl|huggingface-hub|safetensors|diffusers|deepspeed|bitsandbytes|flash-attn|xformers|apex|vllm|unsloth|ultralytics|mm[\w-]+|tensorflow[\w-]*|(tf-)?keras|jax\w*|paddlepaddle[\w-]*|mxnet[\w-]*|mindspore|numpy|protobuf|opencv[\w-]+|nvidia-[\w-]+)( cuda build)?: \d+\.\d[\w.+]*'
    samples: ['flash-attn: 2.6.3', 'torch cuda build: 12.1']
