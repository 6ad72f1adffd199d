# What a paste can show. `shapes` are the curve shapes that show a symptom, each with the facts that it implies.
# `silent` symptoms raise no error of their own. The order is that of the answer.
nan-loss:
  en: The loss is NaN or infinite
  zh: loss 变成了 NaN 或 Inf
  silent: true
  shapes:
    nan-from-start: {onset: first-step}
    nan-sudden: {course: sudden}
    nan-after-growth: {course: gradual}
    nan-intermittent: {course: intermittent}
    nan-seen: {}
  cues:
    - match: '(loss|损失|\bcost\b)[^.。;]{0,50}?(\b(nans?|inf|infinite|infinity|non-?finite|not finite)\b|无穷)|\b(nans?|inf|infinite|non-?finite)\b[^.。;:]{0,25}(loss|损失)'
      samples: ['loss变成nan了', 'I get a NaN loss', 'Loss is inf, stopping training']
      near_misses: ['loss: 0.31 step_avg:nanms', 'loss is logged with info']
    - match: '(训练|微调|迭代|epoch|train\w*|fine-?tun\w*|iterations?|steps?)[^.。;:=]{0,40}\bnans?\b|\bnans?\b[^.。;:=]{0,30}(训练|train|fine-?tun|epoch|iteration)|(出现|变成|变为|全是|都是|还是|一直是?)\s?nan\b|(becomes?|goes( to)?|went( to)?|turns?( to| into)?|gets?|getting|got|still) (a )?nans?\b'
      samples: ['训练几轮就nan', 'NaN after two epochs', 'it goes to nan']
    - match: 'NanLossDuringTraining|Training has diverged|contain Inf/NaN|-?nan(\(ind\))? avg|loss = 87\.3365|cost matrix is infeasible|matrix contains invalid numeric entries|found invalid values: tensor\(\[*\s?nan'
      samples: ['Predicted boxes or scores contain Inf/NaN. Training has diverged.']
nan-gradient:
  en: A gradient or its norm is NaN or infinite
  zh: 梯度或梯度范数是 NaN 或 Inf
  silent: true
  shapes: {grad-norm-nonfinite: {}}
  cues:
    - match: 'Inf or NaN global norm|(\bgrad(ients?|s)?\b|grad.?norm|gnorm|global.?norm|梯度)[^.。;,]{0,30}\b(nans?|inf|infinite|non-?finite)\b|\b(nans?|inf|non-?finite)\b[^.。;,]{0,16}(\bgrad|梯度)|Backward\w*.? returned nan|Nan in summary histogram'
      samples: ['Found Inf or NaN global norm.', "'grad_norm': nan", '梯度出现nan', "Function 'SqrtBackward0' returned nan values"]
nan-output:
  en: Outputs, a metric or the validation loss are NaN
  zh: 输出、指标或验证 loss 是 NaN
  silent: true
  shapes: {val-nan: {}}
  cues:
    - match: '(val\w*[ _/-]loss|eval[ _]loss|outputs?|logits?|predictions?|embeddings?|features?|输出|验证|预测|推理|特征|\bm?IoU|\bm?AP\b)[^.。;,]{0,25}\bnans?\b|\bnans?\b[^.。;,]{0,15}(output|logit|prediction|validation|inference)|probability tensor contains either|Input (\w+ )?contains NaN|Tensor had (NaN|Inf)|(holds|contains?|are|is) (NAN|INF)\b'
      samples: ['val_loss: nan', '输出全是nan', 'probability tensor contains either `inf`, `nan` or element < 0']
loss-scale-collapse:
  en: Steps are skipped for overflow and the loss scale drops
  zh: 因溢出跳过更新，loss scale 不断下降
  silent: true
  shapes: {loss-scale-collapsing: {precision: fp16}}
  cues:
    - match: 'gradient overflow|OVERFLOW!|overflow detected|reducing loss scale|loss.?scale (is )?already at minimum|Minimum loss scale reached|Found inf or nan, current scale|(loss.?scale)[^.。]{0,25}(drop|decreas|下降|变小|降到|减小)'
      samples: ['Gradient overflow. Skipping step, loss scaler 0 reducing loss scale to 32768.0']
loss-diverges:
  en: The loss grows or is huge
  zh: loss 越来越大或异常地大
  silent: true
  shapes: {loss-growing: {loss-trend: rises}}
  cues:
    - match: '(loss|损失)[^.。;,]{0,25}(increas|grow|explod|blows? up|blew up|diverg|spike|shoots?|goes up|going up|(very|too|so|extremely) (large|high|big)|huge|越来越大|不降反[升增]|上升|变大|增大|爆炸|发散|飙|[很太]大|特别大|非常大|巨大|暴[涨增])|(exploding|huge|diverging) loss|训飞|跑飞|训崩'
      samples: ['loss越来越大', 'the loss keeps increasing']
loss-zero:
  en: The loss is exactly 0
  zh: loss 恒为 0
  silent: true
  shapes: {loss-zero: {}}
  cues:
    - match: '(loss|损失)[^.。;,:=\d]{0,20}(为|是|成|等于|到|=| is| at| to| becomes?| always| stays| remains)\s?(0(\.0+)?($|[^.\d])|0\. |zero|零)|zero (training )?loss'
      samples: ['loss一直为0', 'the loss is always zero', 'loss drops to 0.0 after a step']
      near_misses: ['loss is 0.69']
loss-negative:
  en: The loss is negative
  zh: loss 是负数
  silent: true
  shapes: {loss-negative: {}}
  cues:
    - match: '(loss|损失)[^.。;,]{0,20}(negative|负)|negative (\w+ )?loss'
      samples: ['loss是负数', 'negative training loss']
accuracy-zero:
  en: The score stays at or near 0
  zh: 准确率等指标一直在 0 附近
  silent: true
  shapes: {score-zero: {}}
  cues:
    - match: '(\bacc(uracy)?\b|\bm?ap(50|@?0?\.5)?\b|\bf1\b|\bm?iou\b|precision|recall|hmean|\bbleu\b|\bdice\b|metrics?|scores?|准确[率度]|正确率|精度|精确率|召回率?|指标|识别率|评估结果)[^.。;:=\d]{0,28}(\b0(\.00+\d?|\.0)?($|[^.\d])|\b0\. |zeros?\b|零|-1\b)|(zero|\b0%?) (validation |val |test )?(accuracy|m?ap\b|f1|precision|recall)|Average Precision[^|]{0,40}\|[^|]{0,20}\|[^=]{0,12}=\s?\d+ ?\] = 0\.000'
      samples: ['准确率一直是0', 'mAP is always 0', 'zero accuracy']
      near_misses: ['accuracy is 0.93']
accuracy-stuck:
  en: The score is stuck, or far too low
  zh: 指标不涨，或者明显偏低
  silent: true
  shapes: {score-stuck: {}}
  cues:
    - match: '(\bacc(uracy)?\b|\bm?ap\b|\bf1\b|\bm?iou\b|\bauc\b|\bdice\b|准确[率度]|正确率|精度|指标|效果)[^.。;]{0,28}(stuck|stays?|remains?|constant|(not|n.t|never) (chang|improv|increas|mov)|the same|(very|too|so|really) (low|poor|bad)|chance|random|不变|不动|不涨|不提升|不上升|上不去|[很太极]低|[很太]差|特别低|非常低|只有|卡在|停在|一直[在是])|(low|poor) (accuracy|map)|(always|only) predicts?|(预测|输出|结果)[^。,]{0,10}(同一|都一样|都相同)'
      samples: ['accuracy stuck at 50%', '准确率一直不变', 'it always predicts class 0']
loss-flat:
  en: The loss does not fall
  zh: loss 不下降
  silent: true
  shapes: {loss-flat: {loss-trend: flat}, loss-at-chance: {loss-trend: flat}}
  cues:
    - match: '(loss|损失)[^.。;]{0,28}((not|n.t|never|barely|hardly) (\w+ )?(decreas|drop|fall|chang|go(es|ing)? down|improv|mov|converg|reduc)|stuck|plateau|constant|flat\b|oscillat|fluctuat|不下?降|降不下|下不[去来]|不变|不动|没有?(下降|变化)|卡在|停在|震荡|波动)|不收敛|无法收敛|学不到|(not|n.t|fails? to) (learn|converg)'
      samples: ['loss不下降', "the loss doesn't decrease", 'the model is not learning']
validation-worse:
  en: Training looks fine but validation is poor or worsening
  zh: 训练集正常，验证集很差或越来越差
  silent: true
  shapes: {validation-worsening: {loss-trend: falls}}
  cues:
    - match: '(\bval(idation)?|\btest|\beval\w*|验证集?|测试集?)[^.。;:=]{0,30}(much (lower|worse|higher)|worse|poor|increas|goes up|ris(es|ing)|very low|[很太]差|[很太]低|上升|越来越|差很多|低很多|不降)|overfit|过拟合'
      samples: ['validation loss keeps increasing', '验证集效果很差']
bad-output:
  en: The trained model's output is wrong
  zh: 训练好的模型输出不对
  silent: true
  cues:
    - match: 'gibberish|garbage|nonsense|keeps? (repeating|generating)|repeats? (itself|the same)|(never|(not|n.t)) stop|black images?|no (detections?|boxes)|detects? nothing|(not|n.t) detect|乱码|胡言乱语|复读|重复(输出|生成|回答)|(输出|生成|回答)[^。,]{0,8}重复|停不下来|不停止|自问自答|检测不[到出]|没有(预测|检测)?框|全黑|(预测|推理|识别)[^。,]{0,8}(不对|为空|错误|很差|不一致)'
      samples: ['the model keeps repeating itself', '推理时检测不到任何目标']
gradient-zero:
  en: The gradient is 0 or missing
  zh: 梯度为 0 或为空
  silent: true
  shapes: {grad-norm-zero: {}}
  cues:
    - match: '(\bgrad(ients?|s|.norm)?\b|梯度)[^.。;,:=]{0,15}(zeros?\b|\bnone\b|[为是]\s?[0零])'
      samples: ['all gradients are zero', '梯度为0']
lr-zero:
  en: The learning rate is 0
  zh: 学习率是 0
  silent: true
  shapes: {lr-zero: {}}
  cues:
    - match: '(\blr\b|learning.rate|学习率)[^.。;,:=\d]{0,15}(zero|[为是成]\s?0($|[^.\d])|is 0($|[^.\d]))'
      samples: ['学习率一直是0']
out-of-memory:
  en: Memory ran out
  zh: 显存或内存不够
  cues:
    - match: 'out.?of.?memory|\bOOM\b|ResourceExhausted|MemoryError|ALLOC_FAILED|(cannot|can.t|unable to|failed to) allocate|not enough memory|bad_alloc|爆[显内]存|[显内]存[^。,]{0,6}(不足|不够|溢出|爆|[增上]涨|增[加长]|占满)|memory (usage )?(keeps )?(leak|grow|increas)'
      samples: ['CUDA out of memory', '显存不够']
killed:
  en: The process was killed
  zh: 进程被杀掉了
  cues:
    - match: '\bKilled\b|\bSIG(KILL|TERM|HUP|INT|BUS)\b|exit.?code\s?[:=]? ?(-9|137|-15|143|-7)\b|return code = -(9|7|15)\b|signal:? (9|15)\b|exited unexpectedly|KeyboardInterrupt|CANCELLED AT|已杀死|被杀|被kill|kernel (has )?died|Bus error'
      samples: ['Killed', 'exitcode: -9']
segfault:
  en: The process crashed in native code
  zh: 进程在底层代码里崩溃了
  cues:
    - match: 'Segmentation fault|segfault|\bSIG(SEGV|ILL|ABRT)\b|core dumped|Illegal instruction|0xC0000(005|409|01D)|exit.?code\s?[:=]? ?(-11|139)\b|段错误|核心已转储|非法指令'
      samples: ['Segmentation fault (core dumped)']
hang:
  en: The job hangs or times out
  zh: 任务卡住或超时
  cues:
    - match: '\bhang(s|ing|ed)?\b|\bhung\b|\bfreezes\b|deadlock|(training|process|job|program|it) (gets? |got |is )?stuck|collective operation timeout|Socket Timeout|Timed out (initializing|waiting)|卡住|卡死|死锁|hang住'
      samples: ['training hangs', '多卡训练卡住']
slow:
  en: Training is slow
  zh: 训练很慢
  silent: true
  cues:
    - match: '(very|too|so|extremely|really|is) slow|slower|gpu.{0,3}(util\w*|usage|利用率|使用率)[^.。]{0,20}(low|\b\d%|低)|[很太]慢|特别慢|非常慢|速度慢'
      samples: ['GPU利用率很低', 'training is very slow']
gpu-unused:
  en: The GPU is not found or not used
  zh: 找不到 GPU，或者没用上
  cues:
    - match: 'is_available\(\)[^.。]{0,15}false|not compiled with CUDA|no (CUDA.capable|CUDA GPUs|NVIDIA driver)|(not|n.t) (us(e|ing)|detect\w*|find|see) (the |my |any )?gpu|Skipping registering GPU|(用不了|无法使用|没有?用[到上]?|找不到|识别不到|检测不到)\s?(gpu|显卡)'
      samples: ['torch.cuda.is_available() returns False', '用不了GPU']
cuda-error:
  en: A CUDA, cuDNN, cuBLAS or NCCL call failed
  zh: CUDA、cuDNN、cuBLAS 或 NCCL 调用失败
  cues:
    - match: '(cuda|cudnn|cublas|nccl)( runtime)?[ _]?(error|status_)|device-side assert|nccl\w+Error|illegal memory access|Failed to get convolution algorithm|Assertion `[^`]{1,200}` failed'
      samples: ['CUDA error: device-side assert triggered']
import-error:
  en: An import, an installation or a build failed
  zh: 导入、安装或编译失败
  cues:
    - match: 'ImportError|ModuleNotFoundError|undefined symbol|DLL load failed|cannot open shared object|module .[\w.]+. has no attribute|Failed (building|to build)|Error (building|compiling)|build stopped|(编译|安装)(失败|报错)'
      samples: ["ModuleNotFoundError: No module named 'timm'"]
load-error:
  en: A model or checkpoint could not be loaded or saved
  zh: 模型或 checkpoint 加载、保存失败
  cues:
    - match: 'loading state_dict|(Missing|Unexpected) key\(s\)|size mismatch for|UnpicklingError|PytorchStream|SafetensorError|(unable to|can.t|cannot|failed to|could not) (load|restore) (the )?(weights|model|checkpoint|tokenizer|config)|not found in checkpoint|does not appear to have a file|torch\.load\b|(加载|载入|保存)[^。,]{0,10}(模型|权重|checkpoint)[^。,]{0,8}(报错|失败|出错)'
      samples: ['Error(s) in loading state_dict for ResNet']
crash:
  en: The run stopped with an error
  zh: 程序报错退出
  cues:
    - match: '[a-z](Error|Exception) ?:|Check failed'
      samples: ['RuntimeError: oops']
