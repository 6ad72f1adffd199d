# What the user can try. `tries` finds the attempt; the outcome phrases of `wording.yaml` beside it give the value.
lower-lr:
  name: {en: 'A lower learning rate', zh: '调低学习率'}
  question: {en: 'Does a ten times lower learning rate cure it?', zh: '学习率调小 10 倍，能解决吗？'}
  about: [nan-loss, nan-gradient, nan-output, loss-scale-collapse, loss-diverges, loss-zero, loss-flat, accuracy-zero, accuracy-stuck, validation-worse, bad-output, loss-negative, gradient-zero]
  tries:
    - match: '(lower|reduc|decreas|small|tiny|different|various|chang|adjust|tun|tried|降低|调[小低整]|减[小少]|缩小|改小|更小|修改|换|改|调)\w*[了过的]? ?(the |my |a |of |down |initial |base )*(\blr\b|learning.?rates?|base_lr|学习率)|(\blr\b|learning.?rates?|base_lr|学习率)[^。,.]{0,10}(降|调|减|改|设[成为置]|lower|reduc|decreas|down to|as (low|small) as|\bfrom\b|\bto\b)|(\blr\b|learning.?rates?|base_lr|学习率)\s?从?[\d.e-]+\s?(到|~)'
      samples: ['lr降到1e-6', 'lowering the learning rate', '学习率0.001到0.01']
  values:
    cures: {en: 'That cures it', zh: '问题消失'}
    delays: {en: 'It only happens later', zh: '只是出现得晚一些'}
    no-help: {en: 'No change', zh: '没有用'}
higher-lr:
  name: {en: 'A higher learning rate', zh: '调高学习率'}
  question: {en: 'Does a ten times higher learning rate help?', zh: '学习率调大 10 倍，有改善吗？'}
  about: [loss-flat, accuracy-zero, accuracy-stuck, validation-worse, bad-output, loss-negative, gradient-zero]
  tries:
    - match: '(higher|rais|increas|larger|bigger|different|various|提高|调[大高]|增[大加]|加大)\w*[了过的]? ?(the |my |a )*(\blr\b|learning.?rates?|base_lr|学习率)|(\blr\b|learning.?rates?|base_lr|学习率)[^。,.]{0,4}(调[大高]|[增加]大|提高|up to)|(\blr\b|learning.?rates?|base_lr|学习率)\s?从?[\d.e-]+\s?(到|~)'
      samples: ['increasing the learning rate']
  values:
    cures: {en: 'That cures it', zh: '问题消失'}
    no-help: {en: 'No change', zh: '没有用'}
higher-precision:
  name: {en: 'bf16 or fp32', zh: '换成 bf16 或 fp32'}
  question: {en: 'Does bf16 or fp32, with AMP off, cure it?', zh: '关掉混合精度，或者换成 bf16、fp32，能解决吗？'}
  about: [nan-loss, nan-gradient, nan-output, loss-scale-collapse, loss-diverges, loss-zero, accuracy-zero, bad-output]
  tries:
    - match: '(\b(to|with|in|using|use|used|tried|under) |[换改切][成为用到]?了?|使?用了?|试[了过])\s?(pure |full |torch\.)?(bf16|bfloat16|fp32|float32|full.precision|单精度|全精度)|\b(bf16|bfloat16|fp32|float32)\s?(下|也|就|则|是|训练|可以|没|正常|works|is (fine|ok)|trains|runs|too|also|gives|fix|solv|does)|(disabl\w*|turn\w* off|without|remov\w*|关[掉闭了]|去掉|不[用开]|不使用|取消)了? ?(the )?-*(amp|fp16|half|autocast|mixed.precision|混合精度|半精度)|\b(amp|fp16)\s?(=\s?false|off\b|关[掉闭了]|去掉|disabled)'
      samples: ['换成bf16', 'with fp32', 'turning off AMP']
  values:
    cures: {en: 'That cures it', zh: '问题消失'}
    no-help: {en: 'No change', zh: '没有用'}
clipping:
  name: {en: 'Gradient clipping', zh: '梯度裁剪'}
  question: {en: 'Does clipping the gradient norm to 1 cure it?', zh: '把梯度范数裁剪到 1，能解决吗？'}
  about: [nan-loss, nan-gradient, nan-output, loss-scale-collapse, loss-diverges, loss-zero]
  tries:
    - match: 'grad\w*[ _-]clip|clip\w*[ _](the )?grad|clipnorm|clipvalue|\bclipping|梯度(裁剪|截断|剪裁)'
      samples: ['gradient clipping']
  values:
    cures: {en: 'That cures it', zh: '问题消失'}
    no-help: {en: 'No change', zh: '没有用'}
smaller-batch:
  name: {en: 'A smaller batch', zh: '调小 batch'}
  question: {en: 'Does it work with a batch size of 1 or 2?', zh: 'batch size 调到 1 或 2，能跑通吗？'}
  about: [out-of-memory, killed, cuda-error]
  tries:
    - match: '(lower|reduc|decreas|smaller|different|chang|调小|减[小少]|降低|改小|缩小)\w*[了过]? ?(the |my |a )*(batch.?size|\bbs\b|\bbatch\b)|(batch.?size|\bbs\b|\bbatch\b)[^。,.]{0,6}(调小|减[小到]|降[低到]|改小|从\s?\d|([调改设][到成为]|设置[为成]|of|to|=|为|是)\s?[12]\b)'
      samples: ['reducing the batch size', 'batch_size改成1']
  values:
    cures: {en: 'That cures it', zh: '问题消失'}
    no-help: {en: 'No change', zh: '没有用'}
larger-batch:
  name: {en: 'A larger batch', zh: '调大 batch'}
  question: {en: 'Does a larger batch on each GPU cure it?', zh: '把每张卡的 batch size 调大，能解决吗？'}
  about: [nan-loss, nan-gradient, nan-output, loss-scale-collapse, loss-diverges, loss-zero, loss-flat, accuracy-zero, accuracy-stuck, validation-worse, bad-output, loss-negative, gradient-zero]
  tries:
    - match: '(increas|larger|bigger|rais|调大|增[大加]|加大)\w*[了过]? ?(the |my |a )*(batch.?size|\bbs\b|\bbatch\b)|(batch.?size|\bbs\b|\bbatch\b)[^。,.]{0,4}(调大|[增加]大|改大|从\s?\d+\s?到)'
      samples: ['a larger batch size']
  values:
    cures: {en: 'That cures it', zh: '问题消失'}
    no-help: {en: 'No change', zh: '没有用'}
longer-training:
  name: {en: 'Training for longer', zh: '多训一些'}
  question: {en: 'Does the score move after many more epochs?', zh: '再多训很多个 epoch，指标会起来吗？'}
  about: [loss-flat, accuracy-zero, accuracy-stuck, validation-worse, bad-output, loss-negative, gradient-zero]
  tries:
    - match: 'train\w* (for )?longer|more (epochs|iterations|steps)|(after|for) \d{3,} epochs|多[训跑]|(增加|加大)了?\s?(epoch|轮数|迭代)|[训跑]练?了\s?\d{3,}\s?个?(epoch|轮)'
      samples: ['training longer', '多训几轮']
  values:
    cures: {en: 'That cures it', zh: '问题消失'}
    no-help: {en: 'No change', zh: '没有用'}
on-cpu:
  name: {en: 'Running on the CPU', zh: '在 CPU 上跑'}
  question: {en: 'Does the same run work on the CPU?', zh: '同样的代码放到 CPU 上跑正常吗？'}
  how: {en: 'Run a few steps with `CUDA_VISIBLE_DEVICES=""`.', zh: '加上 `CUDA_VISIBLE_DEVICES=""` 跑几步。'}
  about: [nan-loss, nan-gradient, nan-output, loss-scale-collapse, loss-diverges, loss-zero, loss-flat, accuracy-zero, accuracy-stuck, validation-worse, bad-output, loss-negative, gradient-zero, cuda-error, segfault]
  tries:
    - match: '\b(on|with|using|to) (the |a |my )?cpu\b|(用|在|换成?|改[成用]|切到)\s?cpu|\bcpu\s?(上|下|版|模式|训练|跑|也|正常|可以|没问题|works|is fine|training|mode|version)'
      samples: ['still NaN on CPU']
  values:
    cures: {en: 'That cures it', zh: '问题消失'}
    no-help: {en: 'No change', zh: '没有用'}
one-gpu:
  name: {en: 'One GPU', zh: '单卡'}
  question: {en: 'Does it work on a single GPU?', zh: '单卡跑正常吗？'}
  tries:
    - match: '\b(single|one|1)[ -]?(gpu|card|node)\b|单[卡机]|单\s?gpu|一[张块]卡'
      samples: ['单卡']
  values:
    cures: {en: 'That cures it', zh: '问题消失'}
    no-help: {en: 'No change', zh: '没有用'}
other-version:
  name: {en: 'Another version', zh: '换版本'}
  question: {en: 'Did it work on another version of the framework or library?', zh: '换一个框架或库的版本，能解决吗？'}
  tries:
    - match: 'downgrad|upgrad|updat\w+ (to|torch|pytorch|transformers|tensorflow)|roll\w* back|revert|(older|earlier|previous|old|newer|latest|other|another|different) (\w+ )?(version|release)|nightly|降级|升级|回退|[降退升][到回]\s?\D{0,14}\d+\.\d+\.|[换改降]了?[个成到]?[^。,]{0,10}版本|(旧|老|之前的?|以前的?|新|低|其他)版本|\b(with|on|in|to|用|换成?)\s?(torch|pytorch|tensorflow|tf|transformers|keras|paddle|deepspeed|peft|version)\s?(==|v)?\s?\d+\.\d+'
      samples: ['downgrading transformers']
  values:
    cures:
      en: 'That cures it'
      zh: '问题消失'
      cues:
        - match: '(after|since) (I |we )?(upgrad|updat)\w+|used to work|worked (fine |well )?before|(升级|更新)[^。,]{0,20}(之?后|以后)[^。好正解]{0,20}(就|出现|报错|开始|nan)|(之前|以前)[^。,]{0,8}(正常|没问题|可以|好的)'
          samples: ['after upgrading to 4.38 it is NaN']
    no-help: {en: 'No change', zh: '没有用'}
other-machine:
  name: {en: 'Another machine', zh: '换机器'}
  question: {en: 'Does the same code and data work on another machine, or for other people?', zh: '同样的代码和数据，换台机器或者别人跑正常吗？'}
  tries:
    - match: '(another|other|different|second) (machine|server|computer|pc|gpu|card|node)|\bon (google )?colab|(另一|其他|别的|换了?一?)台?(机器|服务器|电脑|显卡)|另一台|别人|其他人|原作者'
      samples: ['on another machine']
  values:
    cures:
      en: 'That cures it'
      zh: '问题消失'
      cues:
        - match: 'works for (others|everyone|other people)|(别人|其他人|原作者)[^。,]{0,4}(跑通|能|正常|没问题|可以)'
          samples: ['原作者能到八九十']
    no-help: {en: 'No change', zh: '没有用'}
stock-data:
  name: {en: 'The standard data set', zh: '换官方数据集'}
  question: {en: 'Does it work on the project''s standard data set?', zh: '换成项目自带或官方的数据集，正常吗？'}
  about: [nan-loss, nan-gradient, nan-output, loss-scale-collapse, loss-diverges, loss-zero, loss-flat, accuracy-zero, accuracy-stuck, validation-worse, bad-output, loss-negative, gradient-zero, crash, cuda-error]
  tries:
    - match: '\b(on|with) (the )?(coco|voc|imagenet|cifar|mnist|cityscapes|kitti)|(official|provided|original|example|sample|demo|public) data|(官方|提供|自带|示例|公开|原始?)的?数据|(coco|voc)\d*\s?(数据集|上)'
      samples: ['on COCO']
  values:
    cures: {en: 'That cures it', zh: '问题消失'}
    no-help: {en: 'No change', zh: '没有用'}
zero-workers:
  name: {en: 'num_workers=0', zh: 'num_workers=0'}
  question: {en: 'Does it work with `num_workers=0`?', zh: '设成 `num_workers=0` 正常吗？'}
  about: [hang, killed, crash, segfault, cuda-error, out-of-memory]
  tries:
    - match: 'workers?\s?(=|to|:|[设改调]置?[成为到])?\s?0\b'
      samples: ['num_workers=0']
  values:
    cures: {en: 'That cures it', zh: '问题消失'}
    no-help: {en: 'No change', zh: '没有用'}
plain-kernel:
  name: {en: 'Plain kernels', zh: '关掉加速算子'}
  question: {en: 'Does it work with eager attention and without `torch.compile`, cuDNN or fused kernels?', zh: '换成 eager attention，关掉 `torch.compile`、cuDNN 和融合算子，正常吗？'}
  about: [nan-loss, nan-gradient, nan-output, loss-scale-collapse, loss-diverges, loss-zero, cuda-error, segfault, bad-output]
  tries:
    - match: '\beager\b|(disabl\w*|turn\w* off|without|remov\w*|关[掉闭了]|去掉|不[用开]|不使用|禁用)了? ?(the )?(flash|fa2|sdpa|xformers|(torch\.)?compil|cudnn|fused|liger|xla|tf32)|cudnn\.enabled ?= ?false'
      samples: ['without flash attention']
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
  values:
    cures: {en: 'That cures it', zh: '问题消失'}
    no-help: {en: 'No change', zh: '没有用'}
