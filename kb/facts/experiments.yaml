# What the user can try. `tries` finds the attempt; the outcome phrases of `wording.yaml` beside it give the value.
# A group named `setting` marks a mere mention ("on CPU"), whose outcome must stand right beside it. One named `vague`
# marks a change in no stated direction ("changed the learning rate"), which never counts as a cure. One named
# `unless` voids the match.
lower-lr:
  name: {en: 'A lower learning rate', zh: '调低学习率'}
  question: {en: 'Does a ten times lower learning rate cure it?', zh: '学习率调小 10 倍，能解决吗？'}
  about: [nan-loss, nan-gradient, nan-output, loss-scale-collapse, loss-diverges, loss-zero, loss-flat, accuracy-zero, accuracy-stuck, validation-worse, bad-output, loss-negative, gradient-zero]
  tries:
    - match: '(\b(lower|reduc|decreas|small|tiny|halv|dropp|a tenth|half)\w*|降低|调[小低]|减[小少]|缩小|改小|[更较很]小)[了过的]? ?(the |my |a |of |down |initial |base |初始)*(\blr0?\b|learning.?rates?|base_lr|学习率)'
      samples: ['lowering the learning rate', 'A tenth of the learning rate']
    - match: '(\blr0?\b|learning.?rates?|base_lr|学习率) ?(已经|也|都|再|一直)?(降[到低至为了]|[调改设][小低]|减[小少半到]|缩小|除以|(all the way )?(down to|lowered|reduced|as (low|small) as))'
      samples: ['lr降到1e-6', '把 learning_rate 调小']
      near_misses: ['学习率衰减之后', '学习率调大']
    - match: '(\blr0?\b|learning.?rates?|base_lr|学习率) ?(from|从|由)? ?(?P<old>\d(\.\d+)?e-\d+|0\.\d+) ?(down to|up to|to|->|→|[改调降换减提升][小低大高]?[成为到至]了?) ?(?P<new>\d(\.\d+)?e-\d+|0\.\d+)'
      when: 'old > new'
      samples: ['lr from 1e-3 to 1e-4']
      near_misses: ['学习率从 2.5e-5 调到了 1e-3']
    - match: '(\blr0?\b|learning.?rates?|base_lr|学习率)( of| ?[=:为是])? ?(?P<old>\d(\.\d+)?e-\d+|0\.\d+)\b[^\d]{0,50}(\b(with|at|to|but|and) |[改调降换][成为到]了? ?|[,;] ?)(lr ?=? ?)?(?P<setting>(?P<new>\d(\.\d+)?e-\d+|0\.\d+))\b'
      when: 'old > new'
      samples: ['lr=0.1 gives nan, with 0.001']
      near_misses: ['lr=0.001 gives nan, with 0.1']
    - match: '(\blr0?\b|learning.?rates?|base_lr|学习率)( of|( set)? to| ?=| ?[改调换设]置?[成为到]了?)? ?(?P<setting>\d(\.\d+)?e-0?[5-9]|0\.0000\d+|0($|[^.\d]|\.($|\D)))'
      samples: ['even at learning rate 1e-5', '学习率调成 0 之后']
      near_misses: ['lr=0.1']
    - match: '(\blr0?\b|learning.?rates?|base_lr|学习率)(?P<vague> ?[改调换][成为到]| of [\d.e-]+ (ends|gives|does|makes) (the same|no|not))'
      samples: ['学习率改成 0.001']
    - match: '(?P<vague>\b(different|various|several|other|chang\w+|adjust\w*|tun(ed|ing)|tried|setting)|修改|调整|换|改|调|试)[了过的]? ?(the |my |a |of |down |initial |base |初始)*(\blr0?\b|learning.?rates?|base_lr|学习率)'
      samples: ['I tried other learning rates', '调学习率']
    - match: '(\blr0?\b|learning.?rates?|base_lr|学习率)(?P<vague> ?从?[\d.e-]+ ?(到|~|和|、|and|or) ?\d|[^。,.]{0,8}(试[过了]|[调改换][过了]|怎么[调改]))'
      samples: ['学习率0.001到0.01', '学习率试过好几个']
    - match: '\b(very low|tinier|minuscule) (\blr0?\b|learning.?rates?|base_lr|学习率)|(\blr0?\b|learning.?rates?|base_lr|学习率) ?(as tiny as|(一路|不断|继续)?往[下小低]调|(设|调)得?(很|非常|特别)[小低])|降 ?(\blr0?\b|learning.?rates?|base_lr|学习率)'
      samples: ['a very low learning rate', '学习率一路往下调']
    - match: '(?P<vague>\bwhatever (base )?(\blr0?\b|learning.?rates?|base_lr|学习率)|\brates from [\d.e-]+ to \d)'
      samples: ['whatever learning rate I use']
  values:
    cures:
      en: 'That cures it'
      zh: '问题消失'
      cues:
        - match: '\bonly (learns|trains|converges|works|is stable) (with|at|when I use) (a )?(very |much |really )?(tiny|small|low)(er)? (\blr0?\b|learning.?rates?|base_lr|学习率)|只有[^。,]{0,3}((\blr0?\b|learning.?rates?|base_lr|学习率)[^。,]{0,4}[小低]|[小低]的?(\blr0?\b|learning.?rates?|base_lr|学习率))[^。,]{0,4}才'
          samples: ['it only learns with a tiny learning rate', '只有学习率很小才收敛']
        - match: '\bneeds an? (much |very |really )?(smaller|lower|tiny) (\blr0?\b|learning.?rates?|base_lr|学习率) to (train|learn|converge)'
          samples: ['it needs a much smaller lr to train']
    delays: {en: 'It only happens later', zh: '只是出现得晚一些'}
    no-help: {en: 'No change', zh: '没有用'}
higher-lr:
  name: {en: 'A higher learning rate', zh: '调高学习率'}
  question: {en: 'Does a ten times higher learning rate help?', zh: '学习率调大 10 倍，有改善吗？'}
  about: [loss-flat, accuracy-zero, accuracy-stuck, validation-worse, bad-output, loss-negative, gradient-zero]
  tries:
    - match: '(\b(higher|rais|increas|larger|bigger|doubl)\w*|提高|调[大高]|增[大加]|加大|[更较]大)[了过的]? ?(the |my |a |of |down |initial |base |初始)*(\blr0?\b|learning.?rates?|base_lr|学习率)'
      samples: ['increasing the learning rate']
    - match: '(\blr0?\b|learning.?rates?|base_lr|学习率) ?(已经|也|再)?([调改][大高]|[增加放]大|提[高到]|up to|raised|increased)'
      samples: ['学习率调大']
    - match: '(\blr0?\b|learning.?rates?|base_lr|学习率) ?(from|从|由)? ?(?P<old>\d(\.\d+)?e-\d+|0\.\d+) ?(down to|up to|to|->|→|[改调降换减提升][小低大高]?[成为到至]了?) ?(?P<new>\d(\.\d+)?e-\d+|0\.\d+)'
      when: 'old < new'
      samples: ['学习率从 2.5e-5 调到了 1e-3']
      near_misses: ['lr from 1e-3 to 1e-4']
    - match: '(\blr0?\b|learning.?rates?|base_lr|学习率)( of| ?[=:为是])? ?(?P<old>\d(\.\d+)?e-\d+|0\.\d+)\b[^\d]{0,50}(\b(with|at|to|but|and) |[改调降换][成为到]了? ?|[,;] ?)(lr ?=? ?)?(?P<setting>(?P<new>\d(\.\d+)?e-\d+|0\.\d+))\b'
      when: 'old < new'
      samples: ['lr=1e-6 learns nothing, with 1e-3']
      near_misses: ['lr=0.1 gives nan, with 0.001']
    - match: '(?P<vague>\b(different|various|several|other)|各种|不同|调整?)[了过的]? ?(\blr0?\b|learning.?rates?|base_lr|学习率)'
      samples: ['various learning rates']
    - match: '(\blr0?\b|learning.?rates?|base_lr|学习率)(?P<vague> ?从?[\d.e-]+ ?(到|~|和|、|and|or) ?\d|[^。,.]{0,8}(试[过了]|[调改换][过了]|怎么[调改]))'
      samples: ['学习率0.001到0.01', '学习率试过好几个']
  values:
    cures: {en: 'That cures it', zh: '问题消失'}
    no-help: {en: 'No change', zh: '没有用'}
higher-precision:
  name: {en: 'bf16 or fp32', zh: '换成 bf16 或 fp32'}
  question: {en: 'Does bf16 or fp32, with AMP off, cure it?', zh: '关掉混合精度，或者换成 bf16、fp32，能解决吗？'}
  about: [nan-loss, nan-gradient, nan-output, loss-scale-collapse, loss-diverges, loss-zero, accuracy-zero, bad-output]
  tries:
    - match: '(\b(switch\w*|chang\w+|mov\w+|went|going|cast\w*)( \w+){0,3} to |\btried |[换改切]换?[成为用到]?了?|试[了过]) ?(pure |full |torch\.)?(bf16|bfloat16|fp32|float32|full.precision|32.bit|单精度|全精度)'
      samples: ['换成bf16', 'switching to fp32']
    - match: '(?P<setting>\b(bf16|bfloat16|fp32|float32)\b( instead of (fp16|float16))?|full.precision|\bin 32.bit|单精度|全精度)'
      samples: ['with fp32']
    - match: '(\b(disabl\w+|turn\w* off|switch\w* off|without|remov\w+)|关[掉闭了]|去掉|不[用开加]|不使用|取消|禁用)了? ?(the )?-*(use.amp|amp|fp16(_run)?|half(.precision)?|autocast|mixed.precision|混合精度|半精度)'
      samples: ['turning off AMP', '去掉 --fp16']
    - match: '(use.amp|amp|fp16(_run)?|half(.precision)?|autocast|mixed.precision|混合精度|半精度) ?((is |turned |set to )?(off\b|disabled|false)|关[掉闭了]|去掉|[设改]置?[成为] ?false)|\bturn\w* (amp|fp16) off|(amp|opt).level[^,。]{0,14}\bO0\b'
      samples: ['With autocast disabled', 'the AMP level from O2 to O0']
    - match: '(?P<setting>(amp|fp16(_run)?|half) ?[=:] ?false)'
      samples: ['amp=False']
    - match: '(?P<setting>\b(with|at|in|level) O0\b)|\bopt.level\W{1,3}O0\b'
      samples: ['With O0 it']
  values:
    cures:
      en: 'That cures it'
      zh: '问题消失'
      cues:
        - match: '(fp16|\bamp\b|混合精度|半精度)[^。]{0,16}[,;] ?(不开|不用|不加|关掉|关了|去掉)(的话|就|则|之?后|以后|时)+就?(能|可以|是)?(正常|没问题|没事|好了|不会)'
          samples: ['开了fp16;不开的话能正常训']
          near_misses: ['开了fp16;不开的话也不正常']
        - match: '(fp16|amp|mixed.precision|autocast)\b[^;]{0,24}[,;.] (but )?(without it|with it (off|disabled)),? (it |training |everything )?(is fine|works|(trains|runs) (fine|normally|well))'
          samples: ['I use AMP; without it training is fine']
        - match: '(fp16|\bamp\b|mixed.precision|autocast)[^;]{0,24}\b((turning|switching) it off|disabling it) (fixes|fixed|solves|solved|cures|cured)|(fp16|\bamp\b|mixed.precision|autocast)[^;]{0,24}[,;.] (but )?without it,? (there is )?no nan'
          samples: ['I use fp16, and turning it off fixes it', 'AMP is on. Without it there is no NaN']
    no-help:
      en: 'No change'
      zh: '没有用'
      cues:
        - match: '\b(nans?|happens|fails)\b[^.。;,]{0,20}\b(both |either )?(fp16|float16|bf16|bfloat16|fp32)(,| and| or|/) ?(in |with |under )?(bf16|bfloat16|fp32|float32|fp16)( mixed| alike|[.,]|$)'
          samples: ['NaN under both fp16 and bf16.']
          near_misses: ['NaN in fp16 and bf16 works']
        - match: '\bboth (fp16|bf16|fp32) and (fp16|bf16|fp32) (give|produce|end in|go)s? (to )?nan'
          samples: ['both fp16 and bf16 give nan']
        - match: '(fp16|\bamp\b|混合精度|半精度)[^。]{0,8}[,;] ?(不开|不用|关掉|关了|去掉)(的话|之?后|以后)?(也|还是|照样)(一样|不行|没用|是|会| ?nan)|(fp16|\bamp\b|mixed.precision|autocast)[^;]{0,24}\b((turning|switching) it off|disabling it) ((does|did) ?(not|n.t)|makes no|changes nothing)'
          samples: ['开了fp16,关掉也一样', 'fp16 is on, but turning it off does not help']
clipping:
  name: {en: 'Gradient clipping', zh: '梯度裁剪'}
  question: {en: 'Does clipping the gradient norm to 1 cure it?', zh: '把梯度范数裁剪到 1，能解决吗？'}
  about: [nan-loss, nan-gradient, nan-output, loss-scale-collapse, loss-diverges, loss-zero]
  tries:
    - match: 'grad\w*[ _-]clip\w*|clip\w*[ _](the )?grad\w*|clipnorm|clipvalue|\bclipping|梯度(裁剪|截断|剪裁)|(裁剪|限制)梯度'
      samples: ['gradient clipping']
    - match: '(?P<setting>max_grad_norm)'
      samples: ['max_grad_norm=1']
  values:
    cures: {en: 'That cures it', zh: '问题消失'}
    no-help: {en: 'No change', zh: '没有用'}
smaller-batch:
  name: {en: 'A smaller batch', zh: '调小 batch'}
  question: {en: 'Does it work with a batch size of 1 or 2?', zh: 'batch size 调到 1 或 2，能跑通吗？'}
  about: [out-of-memory, killed, cuda-error]
  tries:
    - match: '(\b(lower|reduc|decreas|smaller|halv)\w*|调[小低]|减[小少]|降低|改小|缩小)[了过]? ?(the |my |a |of |down |initial |base |初始)*(batch.?sizes?|\bbs\b|\bbatch\b|批次?大小)'
      samples: ['reducing the batch size']
    - match: '(batch.?sizes?|\bbs\b|\bbatch\b|批次?大小) ?(已经|也|都)?([调改][小低]|减[小到半]|降[低到]|([调改设][到成为]|设置[为成]|down to|to)了? ?[12]\b)'
      samples: ['batch_size改成1']
    - match: '(batch.?sizes?|\bbs\b|\bbatch\b|批次?大小) ?(of|=|为|是|只有)? ?(?P<setting>[12])\b'
      samples: ['batch size=1']
      near_misses: ['batch size 16']
    - match: '(batch.?sizes?|\bbs\b|\bbatch\b|批次?大小) ?(from|从|由)? ?(?P<old>\d+) ?(down to|up to|to|->|[改调降换减加增][小低大]?[成为到至]了?) ?(?P<new>\d+)'
      when: 'old > new'
      samples: ['batch size from 16 to 4']
      near_misses: ['batch size from 4 to 16']
    - match: '(batch.?sizes?|\bbs\b|\bbatch\b|批次?大小)( of| ?[=:为是])? ?(?P<old>\d+)\b[^.。]{0,50}(\b(with|at|but) |[改调换][成为到]了? ?|[,;] ?)(batch.?size ?=? ?)?(?P<setting>(?P<new>\d+)) ?(it|is|works|就|则|时|没|正常)'
      when: 'old > new'
      samples: ['batch size 32 fails, with 8 it works']
      near_misses: ['batch size 8 fails, with 32 it works']
    - match: '(?P<vague>\b(different|various|other|chang\w+)|调整?|改)[了过]? ?(the |my |a |of |down |initial |base |初始)*(batch.?sizes?|\bbs\b|\bbatch\b|批次?大小)'
      samples: ['different batch sizes']
    - match: '(batch.?sizes?|\bbs\b|\bbatch\b|批次?大小) ?(设|调|改)得?(很|非常|再)小'
      samples: ['batch_size 设得很小']
  values:
    cures:
      en: 'That cures it'
      zh: '问题消失'
      cues:
        - match: '(fails?|breaks|crashes) (with|for|at) (a |any )?batch.?size (above|over|larger than|greater than|>) ?1\b|as long as batch.?size ?(=|is) ?1\b|batch.?size ?(大于|>) ?1 ?时?就(报|出)'
          samples: ['it fails with a batch size above 1']
    no-help:
      en: 'No change'
      zh: '没有用'
      cues:
        - match: '(\bOOMs?|out of memory)\b[^.;,]{0,24}(with|at) (a )?batch.?size (of |= ?)?1\b|(batch.?sizes?|\bbs\b|\bbatch\b|批次?大小) ?(只有|已经是) ?1\b[^。]{0,24}(不够|装不下|oom|爆)'
          samples: ['it OOMs with batch size 1']
larger-batch:
  name: {en: 'A larger batch', zh: '调大 batch'}
  question: {en: 'Does a larger batch on each GPU cure it?', zh: '把每张卡的 batch size 调大，能解决吗？'}
  about: [nan-loss, nan-gradient, nan-output, loss-scale-collapse, loss-diverges, loss-zero, loss-flat, accuracy-zero, accuracy-stuck, validation-worse, bad-output, loss-negative, gradient-zero]
  tries:
    - match: '(\b(increas|larger|bigger|rais|doubl)\w*|调大|增[大加]|加大)[了过]? ?(the |my |a |of |down |initial |base |初始)*(batch.?sizes?|\bbs\b|\bbatch\b|批次?大小)|(batch.?sizes?|\bbs\b|\bbatch\b|批次?大小) ?([调改增加]大)'
      samples: ['a larger batch size']
    - match: '(batch.?sizes?|\bbs\b|\bbatch\b|批次?大小) ?(from|从|由)? ?(?P<old>\d+) ?(down to|up to|to|->|[改调降换减加增][小低大]?[成为到至]了?) ?(?P<new>\d+)'
      when: 'old < new'
      samples: ['batch size from 4 to 16']
      near_misses: ['batch size from 16 to 4']
    - match: '(batch.?sizes?|\bbs\b|\bbatch\b|批次?大小)( of| ?[=:为是])? ?(?P<old>\d+)\b[^.。]{0,50}(\b(with|at|but) |[改调换][成为到]了? ?|[,;] ?)(batch.?size ?=? ?)?(?P<setting>(?P<new>\d+)) ?(it|is|works|就|则|时|没|正常)'
      when: 'old < new'
      samples: ['batch size 64 gives nan; 256 works']
      near_misses: ['batch size 32 fails, with 8 it works']
    - match: '(?P<vague>\b(different|various|other|chang\w+)|调整?|改)[了过]? ?(the |my |a |of |down |initial |base |初始)*(batch.?sizes?|\bbs\b|\bbatch\b|批次?大小)'
      samples: ['different batch sizes']
  values:
    cures:
      en: 'That cures it'
      zh: '问题消失'
      cues:
        - match: '(get|gets|is|are) better (as|when|if) I (raise|increase) the (test )?batch'
          samples: ['scores get better as I raise the batch size']
    no-help: {en: 'No change', zh: '没有用'}
longer-training:
  name: {en: 'Training for longer', zh: '多训一些'}
  question: {en: 'Does the score move after many more epochs?', zh: '再多训很多个 epoch，指标会起来吗？'}
  about: [loss-flat, accuracy-zero, accuracy-stuck, validation-worse, bad-output, loss-negative, gradient-zero]
  tries:
    - match: 'train\w* (it )?(for )?longer|longer training|more (epochs|iterations|steps)|(kept|continued) training|多[训跑]|[再又][训跑]练?了?[几\d]|后来又?(接着|继续)[训跑]|(继续|接着)[训跑]练?(下去|几|一|之?后)|(增加|加大)了? ?(训练)?(epoch|轮数|迭代)|(epoch|轮数) ?(加|增加)到'
      samples: ['training longer', '后来多跑了几轮']
    - match: '(?P<vague>(after|for) \d{3,} epochs|[训跑]练?了 ?\d{3,} ?个?(epoch|轮))'
      samples: ['after 300 epochs']
    - match: '(?P<setting>(训练?|跑)到 ?\d+ ?多?个? ?(epoch|轮|步)(以后|之后|后))'
      samples: ['训练到30个epoch以后']
    - match: '(?P<vague>(for|after) (hundreds|thousands) of epochs|[训跑]练?了[几上][百千]个? ?(epoch|轮))'
      samples: ['for hundreds of epochs']
  values:
    cures:
      en: 'That cures it'
      zh: '问题消失'
      cues:
        - match: '\bjust (needed|had) to train (it )?(for )?longer'
          samples: ['I just needed to train longer']
    no-help: {en: 'No change', zh: '没有用'}
on-cpu:
  name: {en: 'Running on the CPU', zh: '在 CPU 上跑'}
  question: {en: 'Does the same run work on the CPU?', zh: '同样的代码放到 CPU 上跑正常吗？'}
  how: {en: 'Run a few steps with `CUDA_VISIBLE_DEVICES=""`.', zh: '加上 `CUDA_VISIBLE_DEVICES=""` 跑几步。'}
  about: [nan-loss, nan-gradient, nan-output, loss-scale-collapse, loss-diverges, loss-zero, loss-flat, accuracy-zero, accuracy-stuck, validation-worse, bad-output, loss-negative, gradient-zero, cuda-error, segfault]
  tries:
    - match: '(\b(switch\w*|mov\w+)( \w+){0,2} to|\btried( it)?( on)?) (the )?cpu\b|([换改][成用到为]?|切换?到|放到) ?cpu'
      samples: ['换成 CPU']
    - match: '(?P<setting>\bcpu\b)(?P<unless>[ _-]?(off|us|ut|mem|load|core|、|占用|内存|利用|使用))?'
      samples: ['still NaN on CPU']
    - match: 'use_(gpu|cuda) ?(=|:|to|[设改换]置?[成为]?) ?false|--no.cuda|CUDA_VISIBLE_DEVICES=(-1|"")|不用 ?(gpu|显卡)|without (the )?(gpu|cuda)\b'
      samples: ['use_gpu=False']
  values:
    cures:
      en: 'That cures it'
      zh: '问题消失'
      cues:
        - match: '\bgpu,? (but |and )?not (on|with) (the )?cpu|(only (happens|occurs)|(happens|occurs) only) (on|with) (the )?gpu\b[^ ]?($| [^\d])'
          samples: ['It only happens on GPU, not on CPU']
          near_misses: ['it only happens on GPU 3']
    no-help: {en: 'No change', zh: '没有用'}
one-gpu:
  name: {en: 'One GPU', zh: '单卡'}
  question: {en: 'Does it work on a single GPU?', zh: '单卡跑正常吗？'}
  tries:
    - match: '(?P<setting>\b(single|one|1)[ -]?(gpu|card)\b|单卡|单 ?gpu|一[张块个](显?卡|gpu)|CUDA_VISIBLE_DEVICES=\d( |$)|nproc.per.node[= ]1\b)'
      samples: ['单卡', 'With CUDA_VISIBLE_DEVICES=0 it']
      near_misses: ['单机多卡']
    - match: '[换改][成用为]单卡|(\bwithout|不用|去掉) ?(ddp|DataParallel)'
      samples: ['改成单卡']
  values:
    cures:
      en: 'That cures it'
      zh: '问题消失'
      cues:
        - match: '(only (happens|occurs|fails)|(happens|occurs|fails) only) (with|on|in|under) (multi|ddp|more than one|several gpus|[248] gpus)|只有?在?多卡[^。,]{0,4}[才会]'
          samples: ['It only happens with multiple GPUs']
        - match: '\b(fine|works|ok) on (just )?one($|[.,;])'
          samples: ['it fails on several GPUs and is fine on one.']
    no-help: {en: 'No change', zh: '没有用'}
other-version:
  name: {en: 'Another version', zh: '换版本'}
  question: {en: 'Did it work on another version of the framework or library?', zh: '换一个框架或库的版本，能解决吗？'}
  tries:
    - match: 'downgrad\w+|upgrad\w+|updat\w+ (to|torch|pytorch|transformers|tensorflow)|roll\w* back|\bpinn(ed|ing) \w+ ?(to |==)|降级|升级|(回退|回滚|退回)(?P<unless>数据|权重|配置)?|[换改降]了?[个成到]?[^。,]{0,10}版本'
      samples: ['downgrading transformers', '退回上个版本']
    - match: '(\b(back|switch\w*|revert\w*|went|going) to|[降退升换][到回成至]了?) ?[a-z]{0,14}[ =]{0,2}(\d+\.\d+\.\d+|[1-9]\.\d+\b)( ?(?P<unless>之?后才|左右))?'
      samples: ['换成 2.3.2']
      near_misses: ['换成 0.001']
    - match: '(?P<setting>(older|earlier|previous|old|newer|latest|other|another|different) (\w+ )?(version|release|commit)|nightly|(旧|老|之前的?|以前的?|新|低|其他|上个)版本?)'
      samples: ['the previous release']
    - match: '(?P<setting>(torch|tensorflow|\btf|transformers|keras|paddle\w*|deepspeed|peft|\btrl|diffusers|ultralytics|numpy|cuda|cudnn|version) ?(==|v|<=?)? ?\d+\.\d+[\w.+]*\w|(torch|tensorflow|\btf|transformers|keras|paddle\w*|deepspeed|peft|\btrl|diffusers|ultralytics|numpy|cuda|cudnn|version) ?\d\.\d\b)'
      samples: ['With torch 1.8.0+cu111']
    - match: '(?P<setting>(^|[^\w.])v?\d{1,2}\.\d{1,2}\.\d{1,2}\b|\bv\d+\.\d+\b|\b(on|under) [1-9]\.\d{1,2}\b|\b[1-9]\.\d{1,2} ?版本?)'
      samples: ['2.4.2没问题', 'on 1.1']
      near_misses: ['at 0.001']
    - match: '\bthe versions? (in|from|pinned in) (the )?(requirements|readme)|\bthe (pinned|listed|required) versions?|(按|照|用|换成) ?(requirements\S{0,4}|readme) ?[里中]?(写|指定)?的版本|(更新|升级) ?[a-z][\w-]{1,14} ?到'
      samples: ['with the version in requirements.txt', '按 requirements 里的版本装']
  values:
    cures:
      en: 'That cures it'
      zh: '问题消失'
      cues:
        - match: '(after|since) (I |we )?(upgrad\w+|updat\w+ (to |the (code|repo|library|package)|(torch|tensorflow|\btf|transformers|keras|paddle\w*|deepspeed|peft|\btrl|diffusers|ultralytics|numpy|cuda|cudnn|version)|pytorch))|since (the (update|upgrade)|(release|transformers|(py)?torch|tensorflow|keras) \d+\.\d|(version |v)\d)|worked (fine |well )?before (the |I )?(upgrad|updat)'
          samples: ['after upgrading to 4.38 it is NaN', 'since v9']
          near_misses: ['after updating the weights', 'since loss 3']
        - match: '(升级|更新(代码|版本|到|了))[^。,]{0,20}后[^。好正解]{0,20}(就|出现|报错|开始|nan)|从 ?v?[1-9]\.\d+[\d.]* ?[换升]级?[到成] ?v?[1-9]\.[\d.]+ ?之?后才'
          samples: ['升级 transformers 之后就 nan']
          near_misses: ['第一步更新后就 nan']
        - match: '\b[1-9]\.\d{1,2}(\.\d+)? (works|is fine)[,;]? (but |and |while )?[1-9]\.\d{1,2}(\.\d+)? (does ?n|is ?n|fails|breaks|gives)'
          samples: ['4.37 works, 4.38 does not']
        - match: '\bsince (moving|switching|going) to (transformers|(py)?torch|tensorflow|keras|paddle\w*|deepspeed|peft|trl|diffusers|ultralytics|numpy|accelerate|mmcv) ?v?\d|\bsince (transformers|(py)?torch|tensorflow|keras|paddle\w*|deepspeed|peft|trl|diffusers|ultralytics|numpy|accelerate|mmcv) ?(==|>=) ?\d|\b(moved|updated) to the (newest|latest) (transformers|(py)?torch|tensorflow|keras|paddle\w*|deepspeed|peft|trl|diffusers|ultralytics|numpy|accelerate|mmcv)|(之前|以前|更新前|升级前)[^。]{0,14}(好好的|正常|没问题)[^。]{0,40}(更新|升级)[^。,]{0,3}后|(更新|升级)之?前是?(正常|好的|没问题)'
          samples: ['since moving to torch 2.1 it fails', '升级前是正常的']
        - match: '一?换新版本?就 ?(nan|报|出|不行)|更新 ?[a-z][\w-]{1,14} ?之?后[^。,好正]{0,20}(nan|报错)'
          samples: ['旧版很稳,一换新版就 nan']
    no-help: {en: 'No change', zh: '没有用'}
other-machine:
  name: {en: 'Another machine', zh: '换机器'}
  question: {en: 'Does the same code and data work on another machine, or for other people?', zh: '同样的代码和数据，换台机器或者别人跑正常吗？'}
  tries:
    - match: '(?P<setting>(another|other|different|second|colleague.s|friend.s) (machine|server|computer|pc|laptop|gpu|card|node)s?|\bon (google )?(colab|kaggle)|(另一|另外一|其他|别的|同[学事]的)[台张块]?(机器|服务器|电脑|显?卡)|另一台)'
      samples: ['on another machine']
      near_misses: ['从别人那拷的']
    - match: '换了?一?[台张块个]?(机器|服务器|电脑|显?卡)|(换[到成用]?了?|\b(switch\w*|mov\w+) to (an? |the )?) ?([gr]tx ?)?\b([1-5]0[5-9]0( ?ti)?|[avhp]100|[ah]800|t4|a40|a6000)\b'
      samples: ['换到 1080 上', '换了台机器']
    - match: '(\b(on|with) (an?|my|the) |\ban? |在|用) ?(?P<setting>([gr]tx ?)?\b([1-5]0[5-9]0( ?ti)?|[avhp]100|[ah]800|t4|a40|a6000)\b)( with the same \w+| ?上)? ?(it |everything )?(is|works|就|则|没|是|正常)'
      samples: ['on an A100 it works']
      near_misses: ['on an A100, bf16']
    - match: '(?P<setting>\bmy (old|previous|home|other) (computer|pc|machine|laptop|server)|(autodl|colab|kaggle) ?(官方镜像)?上|[好几多两三]+台(机器|服务器|电脑)都)|换了[两三几]台(机器|服务器|电脑)'
      samples: ['on my old computer', 'autodl 上']
  values:
    cures:
      en: 'That cures it'
      zh: '问题消失'
      cues:
        - match: '(别人|其他人|作者|同[学事])却?(都|就)?(能|可以)(跑通|[训跑]?到|正常)|(维护者|作者)[^。,]{0,10}(没有?|无法)复现'
          samples: ['原作者能到八九十']
          near_misses: ['别人同型号也这样']
        - match: '(works?|fine|ok) on (an? |my |the )?([gr]tx ?)?\b([1-5]0[5-9]0( ?ti)?|[avhp]100|[ah]800|t4|a40|a6000)\b,? (but|while)|but not on (an? |my |the )?([gr]tx ?)?\b([1-5]0[5-9]0( ?ti)?|[avhp]100|[ah]800|t4|a40|a6000)\b'
          samples: ['it appears on a 3090 but not on an A100']
        - match: '(works|fine) on (my|the|one|a) (laptop|pc|desktop|server|machine|cluster),? but (not|fails) on'
          samples: ['It works on my laptop but not on the server']
        - match: '(author|maintainer|colleague|friend)s?.?s? (own )?(run|copy|log)\b[^.;,]{0,30}\b(is|was|looks) (fine|normal|ok)|\b(author|maintainer)s? (cannot|can.t|could ?n.t|could not) reproduce|(?P<unless>which )?\bworks for (others|other people|everyone else|the authors?|my colleagues?)|\bit (ran|worked) on my (old|previous|other) (computer|pc|machine|laptop)|(作者|别人|同[学事])跑[^。,不]{0,10}(正常|没问题|没事)'
          samples: ['the author''s run of the same notebook is fine', '同事跑同样的代码没问题']
          near_misses: ['同事跑也不正常']
        - match: '\b(colleague|friend|author|labmate)s? (runs?|ran|trains?|trained) [^.;,]{0,24}(without (any )?(problems?|issues?|trouble)|just fine)'
          samples: ['my colleague runs the same code without problems']
    no-help:
      en: 'No change'
      zh: '没有用'
      cues:
        - match: '\b(other people|others|colleagues) (have|see|get|report|hit) the same|(别人|其他人|同[学事])跑?也(是|一样|这样|遇到)'
          samples: ['other people have the same problem', '同事跑也一样']
stock-data:
  name: {en: 'The standard data set', zh: '换官方数据集'}
  question: {en: 'Does it work on the project''s standard data set?', zh: '换成项目自带或官方的数据集，正常吗？'}
  about: [nan-loss, nan-gradient, nan-output, loss-scale-collapse, loss-diverges, loss-zero, loss-flat, accuracy-zero, accuracy-stuck, validation-worse, bad-output, loss-negative, gradient-zero, crash, cuda-error]
  tries:
    - match: '(?P<setting>\b(on|with) (the )?(real |original |standard )?(coco|voc|imagenet|cifar|mnist|cityscapes|kitti|ljspeech)\w*( data( ?sets?)?| ?[.,]| (it|the|is|works|everything|training)\b)|\b(coco|voc|imagenet|cifar|mnist|cityscapes|kitti)\d* ?(数据集?|上|就|没|正常|works|is|trains))'
      samples: ['on COCO it']
      near_misses: ['with ImageNet mean and std']
    - match: '(?P<setting>(official|provided|original|example|sample|demo|public|standard|stock|author.s) (\w+ )?data\w*|(官方|提供|自带|示例|公开|原版|作者)的? ?[\w ]{0,10}(完整)?数据集?|官方的? ?(coco|voc))'
      samples: ['官方 NTU 数据', 'the provided dataset']
    - match: '(?P<setting>\b(the|your) (tutorial|author.?s?) data\w*|\b(the|your) [\w ]{0,14}example (works|trains)|(示例|样例)(数据)?能跑)'
      samples: ['the bundled example works', '示例能跑']
  values:
    cures: {en: 'That cures it', zh: '问题消失'}
    no-help: {en: 'No change', zh: '没有用'}
zero-workers:
  name: {en: 'num_workers=0', zh: 'num_workers=0'}
  question: {en: 'Does it work with `num_workers=0`?', zh: '设成 `num_workers=0` 正常吗？'}
  about: [hang, killed, crash, segfault, cuda-error, out-of-memory]
  tries:
    - match: 'workers? ?(=|to|:|[设改调]置?[成为到]了?)? ?0\b|(workers|-j) 0\b'
      samples: ['num_workers=0']
    - match: 'workers (at|of|set to) (zero|0\b)|\b(zero|no|without) (loader )?workers|workers? ?[改设调]置?[成为]零'
      samples: ['with num_workers at zero']
  values:
    cures: {en: 'That cures it', zh: '问题消失'}
    no-help: {en: 'No change', zh: '没有用'}
plain-kernel:
  name: {en: 'Plain kernels', zh: '关掉加速算子'}
  question: {en: 'Does it work with eager attention and without `torch.compile`, cuDNN or fused kernels?', zh: '换成 eager attention，关掉 `torch.compile`、cuDNN 和融合算子，正常吗？'}
  about: [nan-loss, nan-gradient, nan-output, loss-scale-collapse, loss-diverges, loss-zero, cuda-error, segfault, bad-output]
  tries:
    - match: '\beager\b( attention)?|cudnn\.enabled ?= ?false|(flash.?att\w+|use_liger\w*|\w+_fusion|torch_compile) ?[=:] ?(false|disabled)|\bmath (backend|kernel)'
      samples: ['With eager attention']
    - match: '(\b(disabl\w+|turn\w* off|switch\w* off|without|remov\w+)|关[掉闭了]|去掉|不[用开加]|不使用|取消|禁用)了? ?(the )?-*(just the )?(flash|fa2|sdpa|xformers|(torch\.)?compil|cudnn|fused|liger|xla|tf32)|(flash.?att\w+|compile|cudnn|xformers) ?(off\b|disabled|关[掉闭了])'
      samples: ['without flash attention']
    - match: '[换改][成用为回] ?(eager|普通的? ?attention)|(xformers|flash.?att\w+)( box)? unticked'
      samples: ['换成 eager']
  values:
    cures: {en: 'That cures it', zh: '问题消失'}
    no-help: {en: 'No change', zh: '没有用'}
reinstall:
  name: {en: 'Reinstalling', zh: '重装'}
  question: {en: 'Does it work in a fresh environment?', zh: '新建一个干净的环境重装，正常吗？'}
  about: [import-error, crash, segfault, gpu-unused, cuda-error, accuracy-zero]
  tries:
    - match: 're-?install|(fresh|clean|new) (conda |virtual ?)?env|(buil[dt]|compil)\w* (it )?from source|重装|重新(安装|编译)|新建[^。,]{0,6}环境|源码编译|自己编译'
      samples: ['reinstalled']
    - match: 'install\w* (it )?from source|recreat\w+ the (conda )?env|重[配建搭]了?环境'
      samples: ['installing from source', '重配环境']
  values:
    cures: {en: 'That cures it', zh: '问题消失'}
    no-help: {en: 'No change', zh: '没有用'}
