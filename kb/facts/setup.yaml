# The machine, the software and the job. When cues of several values match, the first value listed wins.
framework:
  name: {en: 'Framework', zh: '框架'}
  question: {en: 'Which framework do you train with?', zh: '用的是哪个训练框架？'}
  offer: [pytorch, transformers, tensorflow, keras, paddle, mxnet]
  values:
    paddle:
      en: 'PaddlePaddle'
      zh: '飞桨'
      cues:
        - match: 'paddle|ppocr|ppdet|ppcls|pp-?yolo|pp-ocr|picodet|飞桨|\.pdparams'
          samples: ['PaddleOCR']
    mindspore:
      en: 'MindSpore'
      zh: 'MindSpore'
      cues:
        - match: 'mindspore|mindformers|昇思'
          samples: ['mindspore 2.2']
    mxnet:
      en: 'MXNet'
      zh: 'MXNet'
      cues:
        - match: 'mxnet|gluon|\bmx\.(nd|sym|mod|gpu)|Epoch\[\d+\] Batch \['
          samples: ['Epoch[3] Batch [20]']
    darknet:
      en: 'Darknet'
      zh: 'Darknet'
      cues:
        - match: '\./darknet|darknet\.exe|darknet (detector|训练|train)|alexeyab|Region (\d+ )?Avg IOU|\bavg( loss)?, [\d.]+ rate'
          samples: ['./darknet detector train']
    caffe:
      en: 'Caffe'
      zh: 'Caffe'
      cues:
        - match: '\bcaffe\b|solver\.cpp|prototxt|caffemodel'
          samples: ['solver.cpp:228]']
          near_misses: ['caffe2/serialize']
    transformers:
      en: 'Hugging Face Transformers'
      zh: 'Hugging Face Transformers'
      cues:
        - match: 'transformers\b|llama.?factory|\bpeft\b|\btrl\b|\bq?lora\b|ms-swift|unsloth|TrainingArguments|SFTTrainer|\{.loss.: [^}]{0,60}.learning_rate.'
          samples: ['site-packages/transformers/trainer.py']
    keras:
      en: 'Keras'
      zh: 'Keras'
      cues:
        - match: 'keras|\[=+>?\.*\] - |m?s/step - '
          samples: ['tf.keras']
    tensorflow:
      en: 'TensorFlow'
      zh: 'TensorFlow'
      cues:
        - match: 'tensorflow|\btf\.\w|\btf ?[12]\b'
          samples: ['INFO:tensorflow:loss']
    jax:
      en: 'JAX'
      zh: 'JAX'
      cues:
        - match: '\bjax(lib)?\b|\bflax\b|\boptax\b'
          samples: ['jax 0.4']
    pytorch:
      en: 'PyTorch'
      zh: 'PyTorch'
      cues:
        - match: 'torch|ultralytics|yolov?([5-9]|1[01])|\bmm(det|cv|seg|engine|pose|ocr)|detectron2|lightning|fairseq|deepspeed|\btimm\b'
          samples: ['torch/nn/modules/module.py']
task:
  name: {en: 'Task', zh: '任务'}
  question: {en: 'What kind of model are you training?', zh: '训练的是哪类任务？'}
  offer: [classification, detection, segmentation, llm, text, generative]
  values:
    rl:
      en: 'Reinforcement learning or preference tuning'
      zh: '强化学习或偏好对齐'
      cues:
        - match: '\b(grpo|ppo|dpo|rlhf|dqn|sac|a2c|ddpg)(trainer)?\b|reinforcement|强化学习|policy.gradient'
          samples: ['GRPO loss']
    ocr:
      en: 'OCR'
      zh: 'OCR 文字识别'
      cues:
        - match: 'ocr\b|crnn|lprnet|svtr|norm_edit_dis|文[字本]识别|车牌|验证码|text recognition|captcha'
          samples: ['PaddleOCR']
    speech:
      en: 'Speech'
      zh: '语音'
      cues:
        - match: 'wav2vec|whisper|\basr\b|\btts\b|speech|conformer|语音'
          samples: ['wav2vec2']
    face:
      en: 'Face recognition or metric learning'
      zh: '人脸识别或度量学习'
      cues:
        - match: 'arcface|cosface|insightface|facenet|face recognition|人脸识别|triplet|\bre-?id\b|metric learning'
          samples: ['人脸识别训练']
    llm:
      en: 'Large language model'
      zh: '大语言模型'
      cues:
        - match: 'llama|qwen|chatglm|\bglm-?4|baichuan|mistral|gemma|deepseek|internlm|\bllm\b|\bgpt|\bsft\b|bloom|falcon|\bphi-?\d|llava|大模型|千问'
          samples: ['Qwen2-7B']
    detection:
      en: 'Object detection'
      zh: '目标检测'
      cues:
        - match: 'yolo|r-?cnn|\bssd|retinanet|detr\b|fcos|centernet|efficientdet|mmdet|detectron|ppdet|paddledet|object.detection|目标检测|\bbbox|box_loss|loss_rpn|\bmap(50|@)'
          samples: ['yolov5']
    segmentation:
      en: 'Segmentation'
      zh: '分割'
      cues:
        - match: 'segmentation\b[^f]{2}|\bu-?net\b|deeplab|pspnet|mmseg|paddleseg|segformer|\bmiou\b|\bdice\b|分割'
          samples: ['DeepLab mIoU']
          near_misses: ['Segmentation fault']
    generative:
      en: 'GAN, VAE or diffusion'
      zh: 'GAN、VAE 或扩散模型'
      cues:
        - match: 'gan\b|\bvae\b|diffusion|diffusers|dreambooth|sdxl|discriminator|判别器|扩散模型'
          samples: ['StyleGAN']
    text:
      en: 'Other NLP (BERT, translation)'
      zh: '其他 NLP（BERT、翻译）'
      cues:
        - match: 'bert|\bm?t5\b|\bner\b|seq2seq|translation|fairseq|文本分类|翻译|实体识别'
          samples: ['bert-base']
    regression:
      en: 'Regression'
      zh: '回归'
      cues:
        - match: '(linear|a|for) regression|regression (task|model|problem)|回归(任务|模型|问题)|time.series|时间序列'
          samples: ['a regression task']
    classification:
      en: 'Classification'
      zh: '分类'
      cues:
        - match: 'classification|mnist|cifar|imagenet|分类'
          samples: ['cifar10']
architecture:
  name: {en: 'Architecture', zh: '网络结构'}
  question: {en: 'What kind of network is it?', zh: '是哪种网络结构？'}
  about: [nan-loss, nan-gradient, nan-output, loss-scale-collapse, loss-diverges, loss-zero, loss-flat, accuracy-zero, accuracy-stuck, validation-worse, bad-output, loss-negative, gradient-zero]
  values:
    recurrent:
      en: 'RNN, LSTM or GRU'
      zh: 'RNN、LSTM 或 GRU'
      cues:
        - match: 'lstm|\bgru\b|\brnn\b'
          samples: ['BiLSTM']
    transformer:
      en: 'Transformer'
      zh: 'Transformer'
      cues:
        - match: '\btransformer\b|attention|bert|\bvit\b|\bswin|llama|qwen|\bgpt|注意力'
          samples: ['a ViT']
    convolutional:
      en: 'Convolutional'
      zh: '卷积网络'
      cues:
        - match: 'resnet|\bvgg|mobilenet|efficientnet|\bcnn\b|\bu-?net\b|yolo|卷积'
          samples: ['ResNet50']
os:
  name: {en: 'System', zh: '操作系统'}
  question: {en: 'Which operating system?', zh: '什么操作系统？'}
  offer: [linux]
  values:
    windows:
      en: 'Windows'
      zh: 'Windows'
      cues:
        - match: '\bwindows|\bwin ?(7|10|11|32|64)\b|\b[a-z]:\\+\w|WinError|\.dll\b|python\.exe'
          samples: ['win10', 'C:\Users']
    macos:
      en: 'macOS'
      zh: 'macOS'
      cues:
        - match: '\bmac ?(os|book)|\bdarwin\b|\.dylib|/opt/homebrew'
          samples: ['MacBook']
    linux:
      en: 'Linux'
      zh: 'Linux'
      cues:
        - match: '\bos: linux|ubuntu|centos|debian|/usr/(local/)?lib/|/home/\w|/root/|\.so(\.\d|:)'
          samples: ['Ubuntu 22.04']
gpu:
  name: {en: 'GPU', zh: '显卡'}
  question: {en: 'Which GPU?', zh: '用的什么卡？'}
  how: {en: '`nvidia-smi -L`', zh: '`nvidia-smi -L`'}
  offer: [ampere-or-later, pre-ampere]
  values:
    gtx16:
      en: 'GTX 16 series'
      zh: 'GTX 16 系'
      cues:
        - match: 'gtx ?16[356]0|\b16[56]0 ?(ti|s|super|显卡)\b|\bT(400|600|1000|1200)\b'
          samples: ['GTX 1660 Ti']
    blackwell:
      en: 'RTX 50 series or Blackwell'
      zh: 'RTX 50 系或 Blackwell'
      cues:
        - match: 'rtx ?50[5-9]0|\b50[6-9]0 ?(ti\b|d\b|显卡)|\bb200\b|sm_1[02]0|blackwell|50系'
          samples: ['RTX 5090']
    pre-ampere:
      en: 'V100, T4, P100, GTX 10 or RTX 20'
      zh: 'V100、T4、P100、10 系或 20 系'
      cues:
        - match: '\b[vp]100s?\b|\bt4\b|\bp40\b|\bk80\b|[gr]tx ?[12]0[5-8]0|\b[12]0[678]0 ?ti\b|titan ?(x|v|rtx)'
          samples: ['2080Ti']
    ampere-or-later:
      en: 'A100, H100, RTX 30 or 40'
      zh: 'A100、H100、30 系或 40 系'
      cues:
        - match: '\b[ah][18]00\b|\b(h20|h200|a10g?|a[34]0|l40s?|a[456]000)\b|rtx ?[34]0[5-9]0|\b[34]0[6-9]0 ?(ti\b|显卡|gpu)|\b[34]090\b|sm_8[069]|[34]0系'
          samples: ['8*A100']
        - match: '(\b(an?|my|two|single) |[卡张块的] ?)[34]0[678]0\b'
          samples: ['it has a 3070']
    apple:
      en: 'Apple silicon'
      zh: 'Apple 芯片'
      cues:
        - match: '\bmps\b|apple (m\d|silicon)|\bm[1-4] (pro|max|mac|芯片)|tensorflow-metal'
          samples: ['device mps']
    amd:
      en: 'AMD'
      zh: 'AMD'
      cues:
        - match: '\brocm|radeon|\bmi[23]\d0x?\b|directml'
          samples: ['ROCm 6']
    npu:
      en: 'Ascend or another NPU'
      zh: '昇腾等 NPU'
      cues:
        - match: '\bnpu\b|ascend\b|昇腾|\b910b'
          samples: ['昇腾910B']
    none:
      en: 'No GPU'
      zh: '没有 GPU'
      cues:
        - match: 'gpu: none|(have no|without a|don.t have a) gpu|没有(gpu|显卡)|只有cpu'
          samples: ['I have no GPU']
        - match: '只有 ?cpu|\bcpu.only (machine|laptop|server)'
          samples: ['a CPU-only laptop']
gpus:
  name: {en: 'GPUs', zh: '卡数'}
  question: {en: 'One GPU or several?', zh: '单卡还是多卡？'}
  offer: [one]
  values:
    many:
      en: 'Several'
      zh: '多卡'
      cues:
        - match: 'multi.?(gpu|node|card)|\b([2-9]|16|32|two|four|eight) ?[x*×]? ?(gpus|cards|nodes|[avh][18]00|[34]090)|多[卡机]|[双两四八2-8][张块]?(显?卡|gpu)|\bddp\b|torchrun|DataParallel|\brank ?[1-9]|gpu count: ([2-9]|\d\d)'
          samples: ['8 GPUs', '多卡训练']
        - match: '[两三四2-8] ?台(机器|服务器)各|[双两三四八2-8] ?[张块] ?([avhtp]\d{1,3}|[1-5]0[6-9]0)|\b(two|four|[2-8]) (rtx |gtx )?[1-5]0[6-9]0s?\b|\b[2-9] ?[x×] ?(rtx ?)?(a6000|t4|l40|a40)|\b(several|multiple) (gpus|cards)|nproc.per.node[= ][2-9]'
          samples: ['8 张 A800', 'split over several GPUs']
        - match: '(?P<unless>第 ?)?\b[2-8] ?([张块个] ?(显?卡|gpu)|卡)'
          samples: ['用 2 块 GPU']
        - match: '\b[2-8] ?[x×*]? ?(rtx ?\d{4}|[bl]\d{2,3}s?\b)|\b(16|32|64) ([avh][18]00s?|卡)'
          samples: ['8 RTX 2080ti', 'on 8xB200']
    one:
      en: 'One'
      zh: '单卡'
      cues:
        - match: '\b(single|one|1)[ -]?(gpu|card)\b|单卡|单\s?gpu|一[张块个](显?卡|gpu)|gpu count: 1\b'
          samples: ['a single GPU']
        - match: '\b(single|one) (rtx |gtx )?([avh][18]00|[1-5]0[6-9]0|t4)\b|[单一][张块] ?([avh][18]00|[1-5]0[6-9]0)'
          samples: ['a single A100', '单张 3090']
        - match: '\bWORLD_SIZE=1\b|\bnproc.per.node[= ]1\b|用?单张 ?\d+ ?gb?'
          samples: ['WORLD_SIZE=1']
container:
  name: {en: 'Container', zh: '容器'}
  question: {en: 'Does it run in Docker or Kubernetes?', zh: '是在 Docker 或 Kubernetes 里跑的吗？'}
  about: [killed, hang, cuda-error, import-error, gpu-unused, out-of-memory]
  values:
    no:
      en: 'No'
      zh: '不是'
      cues:
        - match: 'container: no'
          samples: ['container: no']
        - match: '[没不]有?用 ?docker|\b(not in|without|no) docker'
          samples: ['没用 docker']
    yes:
      en: 'Yes'
      zh: '是'
      cues:
        - match: 'docker|kubernetes|\bk8s\b|in (a|the) container|container: yes|容器'
          samples: ['in docker']
sharding:
  name: {en: 'Sharding', zh: '分片方式'}
  question: {en: 'Do you use DeepSpeed ZeRO or FSDP?', zh: '用了 DeepSpeed ZeRO 或 FSDP 吗？'}
  no: none
  offer: [none, zero2]
  values:
    zero3:
      en: 'ZeRO-3'
      zh: 'ZeRO-3'
      cues:
        - match: 'zero[ _-]?3|\bstage.?:? ?[_-]?3\b|ds_z3'
          samples: ['zero3']
        - match: '\bstage ?[是为] ?3\b'
          samples: ['stage 是 3']
    zero2:
      en: 'ZeRO-1 or ZeRO-2'
      zh: 'ZeRO-1 或 ZeRO-2'
      cues:
        - match: 'zero[ _-]?[12]\b|(zero|deepspeed).{0,30}stage.?:? ?[_-]?[12]\b|ds_z2|stage_1_and_2'
          samples: ['ZeRO-2']
    fsdp:
      en: 'FSDP'
      zh: 'FSDP'
      cues:
        - match: 'fsdp'
          samples: ['FSDP']
    none: {en: 'Neither', zh: '都没用'}
precision:
  name: {en: 'Precision', zh: '精度'}
  question: {en: 'Which precision do you train in?', zh: '训练用的是什么精度？'}
  how: {en: 'Look for `fp16`, `bf16`, `amp` or `autocast` in the config. With none of them it is fp32.', zh: '在配置里搜 `fp16`、`bf16`、`amp`、`autocast`，都没有就是 fp32。'}
  values:
    fp16:
      en: 'fp16 or AMP'
      zh: 'fp16 或 AMP'
      cues:
        - match: '(\b|_)(fp16|amp)\b["'']?( ?[:=] ?(true|1)|$|[^"'':=_]($|[^fF{:=]|f[^a]))|\bfloat16|\.half\(\)|half.precision|((?P<unless>bf16|bfloat16) )?(mixed.precision|autocast)([ =:(''\x22]{1,4}((device_type=)?.?cuda.?, )?(dtype=torch\.)?(?P<unless2>bf16|bfloat16|no\b|0\b|false|enabled=false))?|GradScaler|半精度|混合精度|opt.level.{1,4}O[123]|precision\W{1,3}16\b|loss.?scaler? ?[:=0\d]'
          samples: ['开了amp', 'fp16=True', '--fp16 --lr 1']
          near_misses: ['fp16=False', 'fp16: false', 'bfloat16']
        - match: '(fp16|amp)["'']?: ?\{ ?["'']?enabled?["'']?: ?true|use.amp[ =:]+true|--(use.)?(amp|fp16)( --|$)|AmpOptimWrapper|Fp16OptimizerHook|mixed_float16|16-mixed'
          samples: ['"fp16": {"enabled": true', '--use_amp true']
          near_misses: ['"fp16": {"enabled": false']
        - match: '(开了|开启了?|用了|打开了?) ?(fp16|amp)\b|\bamp: ?enabled: ?true|用 ?fp16 ?(做|训)'
          samples: ['AMP: ENABLED: true']
        - match: '--precision[ =]half|cudaHalf|to HalfTensor|Current loss scale already at minimum'
          samples: ['--precision half']
    bf16:
      en: 'bf16'
      zh: 'bf16'
      cues:
        - match: '(\b|_)bf16\b["'']?((?P<unless> ?(用不了|不支持|不能用| is (not |un)supported))| ?[:=] ?(true|1)|$|[^"'':=_]($|[^fF{:=]|f[^a]))|bfloat16'
          samples: ['bf16: true']
          near_misses: ['bf16=False']
        - match: 'bf16["'']?: ?\{ ?["'']?enabled["'']?: ?true'
          samples: ['"bf16": {"enabled": true']
    fp32:
      en: 'fp32'
      zh: 'fp32'
      cues:
        - match: '\bfp32\b|full.precision|单精度|全精度|(in|用的?是?) ?float32|(no|without) (amp|mixed.precision)|没有?[开用](启)?\s?(amp|混合精度|半精度)'
          samples: ['plain fp32', '没开amp']
half-weights:
  name: {en: 'Weights in float16', zh: '权重是 float16'}
  question: {en: 'Are the trainable weights themselves float16?', zh: '可训练的权重本身是 float16 吗？'}
  how: {en: '`{p.dtype for p in model.parameters() if p.requires_grad}`', zh: '`{p.dtype for p in model.parameters() if p.requires_grad}`'}
  about: [nan-loss, nan-gradient, nan-output, loss-scale-collapse, loss-diverges, loss-zero]
  values:
    yes:
      en: 'Yes'
      zh: '是'
      cues:
        - match: '(model|net|\))\.half\(\)|dtype ?= ?(torch\.)?float16|set_floatx\(.float16|pure (fp16|half)|纯\s?(fp16|半精度)'
          samples: ['model.half()']
        - match: '--precision[ =]half|cudaHalf|to HalfTensor|\b(float16|fp16) weights|loaded (in|as) (torch\.)?(float16|fp16)'
          samples: ['the model is loaded in float16']
    no: {en: 'No', zh: '不是'}
quantized:
  name: {en: 'Quantised model', zh: '量化'}
  question: {en: 'Is the base model loaded in 4 or 8 bits?', zh: '基座模型是 4 bit 或 8 bit 量化加载的吗？'}
  about: [nan-loss, nan-gradient, nan-output, loss-scale-collapse, loss-diverges, loss-zero, crash]
  values:
    yes:
      en: 'Yes'
      zh: '是'
      cues:
        - match: 'qlora|load_in_[48]bit ?= ?true|\b[48].?bit\b(?P<unless> (green|gr[ae]y|rgb|png|image|channel|depth|colou?r|index|mask|adam))?|\bint[48]\b|quantization_bit|gptq|量化'
          samples: ['QLoRA']
    no: {en: 'No', zh: '不是'}
start:
  name: {en: 'Starting weights', zh: '初始权重'}
  question: {en: 'Which weights does the run start from?', zh: '是从什么权重开始训的？'}
  offer: [pretrained, scratch]
  values:
    resumed:
      en: 'A checkpoint of my own run'
      zh: '断点续训'
      cues:
        - match: '\bresum(e|ed|ing)\b[^=:]|(?P<unless>[打设加下]个?)?断点|续训|恢复训练|继续训练|接着训'
          samples: ['when resuming from']
    scratch:
      en: 'Random (from scratch)'
      zh: '从头训'
      cues:
        - match: 'from scratch|without (any |the )?pre-?trained|从[头零](?P<unless>到尾)?|[没不]有?(加载|使?用)预训练'
          samples: ['trained from scratch']
        - match: '不[做加]载? ?(finetune|预训练)|没加预训练|\bwithout (the )?(imagenet|coco)[ -](pre-?trained )?(weights|model)'
          samples: ['没加预训练模型']
    pretrained:
      en: 'Pretrained'
      zh: '预训练权重'
      cues:
        - match: 'fine.?tun(?P<unless>ing_type)?|pre-?trained (model|weight)|微调|预训练(模型|权重)'
          samples: ['fine-tuning']
        - match: '\b(released|provided|pre-?trained) (\w+ )?(checkpoints?|weights|backbone)|transfer learning|\b(q?lora|sft|p-?tuning)\b|迁移学习|精调|(发布|提供)的权重'
          samples: ['transfer learning from ResNet', '做 lora']
data:
  name: {en: 'Data', zh: '数据'}
  question: {en: 'Your own data, or the standard data set?', zh: '用的是自己的数据，还是官方数据集？'}
  about: [nan-loss, nan-gradient, nan-output, loss-scale-collapse, loss-diverges, loss-zero, loss-flat, accuracy-zero, accuracy-stuck, validation-worse, bad-output, loss-negative, gradient-zero, crash, cuda-error]
  values:
    own:
      en: 'My own'
      zh: '自己的数据'
      cues:
        - match: '(?P<unless>(example|author|repo|project).s |its )?\b(own|custom|private) ([\w-]+ ){0,2}(data|images|pictures|corpus)|\b(my|our) (\w+ )?data|自己标|我的数据|自己[^。,]{0,6}(数据|图片)|自定义数据|自[制建]的?数据'
          samples: ['my own dataset', '自己的数据集']
        - match: '\b(own|custom|private) ([\w-]+ ){0,2}(set|photos|audio|videos|recordings)\b|\b(my|our) ([\w-]+ ){1,3}(data ?sets?|corpus)|自己的[\w ]{0,10}(语料|样本|音频|图)|内部数据|业务数据|私有数据'
          samples: ['my two-class dataset', '自己的语料']
        - match: '\bon my (pictures|photos|images|recordings)|\bhand.labell?ed\b|我标注?的'
          samples: ['results on my photos']
    stock:
      en: 'A standard one'
      zh: '官方数据集'
      cues:
        - match: '((?P<unless>pre-?trained) )?\bon (the )?(coco|voc|imagenet|cifar|mnist|cityscapes|kitti)(.(?P<unless2>format|style))?|(official|provided|default|example) data|(官方|提供|自带|示例)的?数据'
          samples: ['on COCO']
        - match: '(?P<unless>pre-?trained |models train )?\bon (the )?(ade20k|s3dis|scannet|nuscenes|ucf101|ljspeech|librispeech|wmt\d*|iwslt\d*|div2k|cub-200|movielens|squad|culane|dota|celeba|market-?1501)\b|\bthe data ?set you provide|默认的?数据集|[在用] ?(coco|voc|imagenet|cifar-?\d*|mnist|dota|icdar ?\d*) ?(数据集)?(上[训跑]|训练)'
          samples: ['trained on ScanNet', '在 COCO 上训练']
code:
  name: {en: 'Code', zh: '代码'}
  question: {en: 'Did you change the code or the model?', zh: '改过代码或模型结构吗？'}
  about: [nan-loss, nan-gradient, nan-output, loss-scale-collapse, loss-diverges, loss-zero, loss-flat, accuracy-zero, accuracy-stuck, validation-worse, bad-output, loss-negative, gradient-zero]
  yes: modified
  no: unchanged
  values:
    unchanged:
      en: 'No, it is as published'
      zh: '没改过'
      cues:
        - match: 'unmodified|(without|no) (any )?(changes?|modif)|(not|n.t) (change|modif)\w* (anything|the code)|default (settings|config|param)|一行[都也]?没改|没有?(做|作)?(任何)?(修改|改动|改过)|未[做作]?(任何)?(修改|改动)|默认(配置|参数)'
          samples: ['代码一行没改']
        - match: '\bno code (was )?changed|(code|script|\.py) (is )?(unchanged|untouched)|(unchanged|untouched) code|without changing|(ran|run) \S+ as (it )?is\b|exactly as in the|verbatim|all defaults|with the (provided|official|default) (config|script)'
          samples: ['I ran train.py as it is']
        - match: '原封不动|没有?(更改|改动?|动过?)(任何)?代码|代码[都也]?没有?[改动]|默认(代码|脚本)|(配置|其他|其余)都?没[改动]'
          samples: ['我没有更改代码']
        - match: '(别的|其它|参数|代码基本|基本)都?没[改动]|基本没改代码|原样[跑运]|\b(untouched|unchanged|stock) (parameters|config|settings)|\bwith the defaults|\bdefault (code|script|hyper)|\ball I (touched|changed) (is|was)|\bI only changed (the )?(paths?|director|batch)|exactly as it is'
          samples: ['别的没动', 'with the defaults']
        - match: '\b(with|using) the provided code|\bunchanged but for|\bcopied the [\w'' ]{0,12}code exactly|\bexactly as the (tutorial|readme|docs)|\b(all parameters|otherwise) default|\bonly the [\w ]{1,24} (was |were )?changed|\bI changed only (the )?(batch|paths?|data)'
          samples: ['I copied the code exactly', 'only the data root was changed']
    modified:
      en: 'Yes'
      zh: '改过'
      cues:
        - match: '\bI (modified|replaced|implemented|wrote)|\bI added an? |my own (model|network|implementation)|自己(写|搭|实现)|(修改|改|替换|换)了[^。,]{0,4}(网络|模型|backbone|结构|主干)'
          samples: ['I replaced the backbone']
        - match: '\bI (reimplemented|rewrote|ported|swapped)|modified from|I changed the (\w+ ){0,3}(code|model|network|backbone|head|loss)|做了些?(改动|修改)|改进了(网络|模型)|魔改(?P<unless> ?(的|\d+ ?g))?|多加了一层'
          samples: ['I reimplemented the method']
        - match: '\bI (adapted|edited|altered) (the |its )?[\w.-]{0,16} ?(code|model|network|loader|\.py)|\bmy own net\b|\bhand.built\b|我改了 ?[\w-]{2,16} ?的|移植到|(dataloader|网络|模型|代码) ?我也?改过'
          samples: ['I adapted the detection code', '模型我改过']
dataset-size:
  name: {en: 'Data set size', zh: '数据量'}
  question: {en: 'How large is the training set?', zh: '训练集有多大？'}
  about: [loss-flat, accuracy-zero, accuracy-stuck, validation-worse, bad-output, loss-negative, gradient-zero]
  values:
    small:
      en: 'A few hundred samples or fewer'
      zh: '几百条以内'
      cues:
        - match: '(small|tiny) data|only (have )?(about )?\d{1,3} (training )?(images|samples|examples|pictures)|数据[集量]?(很|比较|太)[小少]|(只有|就)\s?(\d{1,3}|几十|几百|一百)多?\s?[张条]'
          samples: ['only 80 images']
        - match: '\b(on|with|my own) (about )?\d{1,3} (images|pictures|samples|examples)(?P<unless> (each|per))?|(really|very) small [\w -]{0,16}data|少量数据|(用|只放了|只取了?|样本) ?(\d{1,3}|两|几十|几百) ?(条|行|张(图|照))'
          samples: ['on 40 images', '我用 140 条内部数据']
        - match: '\b(about|around|just) \d{1,3} (images|samples|examples) in (the|my) (data|train)|只放了[一两几]条|\b(\d{1,2}|[1-4]\d\d) ?多?条(数据|对话)|[拿用]两条数据'
          samples: ['about 60 images in the dataset', '一共 90 条数据']
    large:
      en: 'More'
      zh: '更多'
      cues:
        - match: '\b(\d{5,}|\d+k|\d+ million) (training )?(images|samples|examples)|\d+\s?[万w]多?[张条]'
          samples: ['20万张']
        - match: '\b\d{4,} ?多?[张条]|\b(\d{1,3},\d{3}|\d{4}) (training )?(images|samples|examples)'
          samples: ['27000 多条', '10,000 training images']
        - match: '\b\d{5,} (training )?(rows|tokens|sentences|pairs)|\b\d+k (pictures|rows|pairs)'
          samples: ['a set of 250000 rows']
custom-loss:
  name: {en: 'Custom loss', zh: '自定义 loss'}
  question: {en: 'Is the loss hand-written, not one of the framework''s?', zh: 'loss 是自己写的吗（不是框架自带的）？'}
  about: [nan-loss, nan-gradient, nan-output, loss-scale-collapse, loss-diverges, loss-zero, loss-flat, accuracy-zero, accuracy-stuck, validation-worse, bad-output, loss-negative, gradient-zero]
  values:
    yes:
      en: 'Yes'
      zh: '是'
      cues:
        - match: '(custom|own|hand.?written) (\w+ )?loss|(自定义|自己[写实定]\S?)的?\s?(loss|损失)|def \w*loss\w*\('
          samples: ['a custom loss']
        - match: '\b(wrote|implemented) (the|this|my) (\w+ )?loss|\bloss (\w+ )?I (wrote|implemented)|(loss|损失)(函数)? ?是我?自己(写|实现)'
          samples: ['I wrote the loss myself', 'loss是我自己写的']
        - match: '\b(cross.?entropy|loss) by hand|手写的? ?(loss|损失|交叉熵)|reduce_sum\([\w.]+ ?\* ?tf\.log\('
          samples: ['it computes cross entropy by hand']
    no: {en: 'No', zh: '不是'}
loss-math:
  name: {en: 'Risky operation', zh: '易出问题的运算'}
  question: {en: 'Does your loss or model use one of these?', zh: 'loss 或模型里有没有下面这些运算？'}
  about: [nan-loss, nan-gradient, nan-output, loss-scale-collapse, loss-diverges, loss-zero]
  no: none
  values:
    root:
      en: 'sqrt, pow, acos or a norm'
      zh: 'sqrt、pow、acos 或范数'
      cues:
        - match: 'sqrt|\b(acos|arccos|atan2|svd)\b|\.pow\(|\.norm\(|square root|开方|开根号|平方根'
          samples: ['torch.sqrt(x)']
    log:
      en: 'log or exp'
      zh: 'log 或 exp'
      cues:
        - match: '\b(torch|tf|np|K|paddle|math)\.(log|exp)\(|\.log\(\)|logarithm|对数'
          samples: ['tf.log(y)']
        - match: '(divide by zero|invalid value) encountered in log|取 ?log\b|\blog ?\(0\)'
          samples: ['divide by zero encountered in log']
    division:
      en: 'A division by a sum, a count or a deviation'
      zh: '除以某个和、计数或标准差'
      cues:
        - match: 'divid(e[sd]?|ing) by (the |its )?(sum|num|count|std|norm|mask)|denominator|分母|/ ?\w+\.(sum|std)\('
          samples: ['loss / mask.sum()']
        - match: '/= ?(np|torch)\.std\(|divide by zero encountered in (true_)?divide|除以[^。,]{0,3}(标准差|方差|总和)'
          samples: ['r /= np.std(r)']
    none: {en: 'None of them', zh: '都没有'}
margin-head:
  name: {en: 'Margin head', zh: 'margin 分类头'}
  question: {en: 'Does it use an ArcFace-style margin head?', zh: '用了 ArcFace 这类带 margin 的分类头吗？'}
  about: [nan-loss, nan-gradient, nan-output, loss-scale-collapse, loss-diverges, loss-zero, accuracy-zero, loss-flat]
  values:
    yes:
      en: 'Yes'
      zh: '用了'
      cues:
        - match: 'arc.?(face|margin)|cosface|sphereface|am-?softmax|aam-?softmax|insightface|partial.?fc'
          samples: ['ArcFace']
    no: {en: 'No', zh: '没用'}
