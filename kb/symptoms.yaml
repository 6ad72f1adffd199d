# What a paste can show. `shapes` are the curve shapes that show a symptom, each with the facts that it implies.
# `silent` symptoms raise no error of their own. A symptom that another `explains` does not count in the ranking.
# The order is that of the answer.
# A match in which a group named `unless` took part does not count: RE2 has no lookahead. Number the second
# such group of a pattern, `unless2`. The cues of facts follow the same rule. A group named `bare` marks a last resort,
# which counts only in prose about training and only where no other cue reads the same words.
nan-loss:
  en: The loss is NaN or infinite
  zh: loss 变成了 NaN 或 Inf
  silent: true
  explains: [loss-scale-collapse, loss-diverges, loss-zero, loss-flat, accuracy-zero, accuracy-stuck, validation-worse, bad-output]
  shapes:
    nan-from-start: {onset: first-step}
    nan-sudden: {course: sudden}
    nan-after-growth: {course: gradual}
    nan-intermittent: {course: intermittent}
    nan-seen: {}
  cues:
    - match: '(loss|损失|\bcost\b)[^.。;]{0,50}?(?P<unless>(不是|没有(出现)?|\bnot) ?)?(\b(nans?|inf|infinite|infinity|non-?finite|not finite)\b|无穷)|\b(nans?|inf|infinite|non-?finite)\b[^.。;:]{0,25}(loss|损失)'
      samples: ['loss变成nan了', 'I get a NaN loss', 'Loss is inf, stopping training']
      near_misses: ['loss: 0.31 step_avg:nanms', 'loss is logged with info']
    - match: '(训练|微调|迭代|epoch|train\w*|fine-?tun\w*|iterations?|steps?)[^.。;:=]{0,40}\bnans?\b|\bnans?\b[^.。;:=]{0,30}(训练|train|fine-?tun|epoch|iteration)|(出现|变成|变为|全是|都是|还是|一直是?)\s?nan\b|(becomes?|goes( to)?|went( to)?|turns?( to| into)?|gets?|getting|got|still) (a )?nans?\b'
      samples: ['训练几轮就nan', 'NaN after two epochs', 'it goes to nan']
    - match: 'NanLossDuringTraining|Training has diverged|contain Inf/NaN|-?nan(\(ind\))? avg|loss = 87\.3365|cost matrix is infeasible|matrix contains invalid numeric entries|found invalid values: tensor\(\[*\s?nan'
      samples: ['Predicted boxes or scores contain Inf/NaN. Training has diverged.']
    - match: '^\W{0,3}nan\W{0,3}$|\b(gets?|getting|got|runs? into|ran into|encounter\w*|hit|hitting) (a |some )?\W?nans?\b|\bnan (problem|issue|error)|(遇到|报|会|就|又|都)了? ?nan\b|\bnan ?(了|的?问题|怎么)|\bnan\b[^.。;]{0,12}(appears|occurs|shows up)|ctc_loss\w*\.cc:\d+\] No valid path found'
      samples: ['nan', 'NaN了怎么办', 'I keep running into a NaN problem']
    - match: '(?P<bare>\bnans?\b)'
      samples: ['NaN as soon as a pair repeats']
      near_misses: ['nanoGPT']
    - match: 'loss\.(val|avg|item\(\)) [\w. ]{0,20}\bnan\b'
      samples: ['loss.avg are nan']
nan-gradient:
  en: A gradient or its norm is NaN or infinite
  zh: 梯度或梯度范数是 NaN 或 Inf
  silent: true
  shapes: {grad-norm-nonfinite: {}}
  cues:
    - match: 'Inf or NaN global norm|(\bgrad(ients?|s)?\b|grad.?norm|gnorm|global.?norm|梯度)[^.。;,]{0,30}\b(nans?|inf|infinite|non-?finite)\b|\b(nans?|inf|non-?finite)\b[^.。;,]{0,16}(\bgrad|梯度)|Backward\w*.? returned nan|Nan in summary histogram'
      samples: ['Found Inf or NaN global norm.', "'grad_norm': nan", '梯度出现nan', "Function 'SqrtBackward0' returned nan values"]
    - match: 'grad.?norm:? [\d.]+ \((nan|inf)\)|\b(nans?|inf)\b[^.。;]{0,20}(backward|backprop)|(backward|backprop\w*|反向传播|反传)[^.。;:]{0,25}\bnans?\b|\b(gradients?|derivative|grad) of [^;。]{0,60}\b(is|are|gives) nan'
      samples: ['grad_norm 0.71 (nan)', 'NaN only in the backward pass', '反向传播时出现nan']
nan-output:
  en: Outputs, a metric or the validation loss are NaN
  zh: 输出、指标或验证 loss 是 NaN
  silent: true
  shapes: {val-nan: {}}
  cues:
    - match: '(val\w*[ _/-]loss|eval[ _]loss|验证集?上?的? ?(loss|损失)|outputs?|logits?|predictions?|embeddings?|features?|输出|验证|预测|推理|特征|\bm?IoU|\bm?AP\b)((?P<unless>loss|损失|grad|梯度)|[^.。;,]){0,25}?\bnans?\b|\bnans?\b (\w+ ){0,2}(output|logit|prediction|validation|inference)|probability tensor contains either|Input (\w+ )?contains NaN|Tensor had (NaN|Inf)|(Tensor|Operator)[^,]{0,30}(holds|contains?) (NAN|INF)\b|There are NAN or INF'
      samples: ['val_loss: nan', '输出全是nan', 'probability tensor contains either `inf`, `nan` or element < 0']
    - match: '\b(dice|psnr|ssim|auc|f1|accuracy|precision|recall|perplexity|ppl|scores?|metrics?|results?|forecasts?|latents?|activations?|hidden states?|softmax|weights|running_(mean|var))\b((?P<unless>loss|损失|grad|梯度)|[^.。;,:]){0,40}?\bnans?\b( (?P<unless2>loss|grad))?|(指标|结果|准确率|精度|权重|评估|测试)((?P<unless3>loss|损失|grad|梯度)|[^.。;,:]){0,15}?\bnans?\b|\bnans?\b (\w+ ){0,3}(dice|metrics?|results?|test(ing)?|evaluation)\b|\[ ?nan, nan|((?P<unless4>loss)\w* (\w+ )?)?\b(produces?|returns?|outputs?) \W?nan\b( (?P<unless5>loss|grad))?'
      samples: ['the PSNR is always nan', '评估结果是nan', 'the layer returns NaN']
    - match: '(hidden_states|activations?|logits|激活值?|输出)[^.。;,]{0,12}(出现|变成|are|is|become|contains?) ?inf\b'
      samples: ['最后几层 hidden_states 出现 inf']
    - match: '(\b(iou?|iu|psnr|acc\w*|recall|avg_obj|ap[sml]?)|_accuracy|running_(var|mean))\b ?(=|is|are|shows?) ?\W?nan\b|\bnan in \S{0,30}running_(var|mean)'
      samples: ['id_accuracy=-nan']
    - match: '\b(dice|iou|auc) (coefficient|score)[\w ]{0,40}\bnan\b|\b(tensor|_map|张量) ?(里|中)?(全是|都是|有大片|有) ?nan\b'
      samples: ['audio tensor 全是 nan']
    - match: '((?P<unless>loss|grad)\w*( \w+){0,3} )?\b(is|are|produces) all.nans?\b|\bnans?\W? (and|in) (the |all.)?(\w+ ){0,2}(outputs?|results)\b'
      samples: ['the masks are all NAN']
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
  shapes: {loss-growing: {loss-trend: rises}, loss-huge: {}}
  cues:
    - match: '(?P<unless>packet |data |signal |(val|eval|test)\w*[ _])?(loss|损失)[^.。;,]{0,25}(increas|grow|explod|blows? up|blew up|diverg|spike|shoots?|goes up|going up|(very|too|so|extremely) (large|high|big)|huge|越来越大|不降反[升增]|上升|变大|增大|爆炸|发散|飙|[很太]大|特别大|非常大|巨大|暴[涨增])|(exploding|huge|diverging) loss|训飞|跑飞|训崩'
      samples: ['loss越来越大', 'the loss keeps increasing']
    - match: '(training|model|run|it) (diverge[sd]|blows up|blew up)|(训练|模型)[^。,]{0,4}(发散|崩了|炸了)|(?P<unless>(val|eval|test)\w*[ _]|(验证|评估|测试)集? ?)?(loss|损失)[^.。;,]{0,20}(ris(es|ing)|climb|jumps? (up|to)|越来越高|升高|越训越[大高]|猛[涨增]|[几上][百千万])'
      samples: ['training diverges after an hour', 'loss越训越高']
    - match: 'loss[^.。;,]{0,12}(爆到|飞了|飞掉|[涨升]到|往上走|一[路直]上?涨)|loss (\w+ ){0,2}(is|of|at|reaches) (about |over )?(\d{4,}|\d(\.\d+)?e\+?\d)'
      samples: ['loss 突然爆到 1e6', 'the loss reaches 60000']
loss-zero:
  en: The loss is exactly 0
  zh: loss 恒为 0
  silent: true
  shapes: {loss-zero: {}}
  cues:
    - match: '(loss|损失)((?P<unless>epoch|step|iter|nan|rank|\blr\b|学习率|weight|权重|acc|map|准确率|梯度|grad)|[^.。;,:=\d]){0,20}(为|是|成|等于|到|=| is| at| to| becomes?| always| stays| remains)\s?(0(\.0+)?($|[^.\d])|0\. |zero|零)|zero (training )?loss'
      samples: ['loss一直为0', 'the loss is always zero', 'loss drops to 0.0 after a step']
      near_misses: ['loss is 0.69']
    - match: '(loss|损失)((和|与|and) ?(grad\w*|梯度|acc\w*)|(?P<unless>nan|\blr\b|learning|学习率|weight|权重|acc|\bm?ap\b|\bf1|准确率|精度|指标|梯度|grad)|[^.。;:=\d]){0,40}?(\b(is|are|to|at|becomes?|became|always|stays|remains|equals?|exactly|constantly) |(变成|变为|降到|掉到|成了|就|一直是|都是|全是)了? ?)0(\.0+)?%?($|[^.\d]|\.($|\D))|\bloss ?= ?0(\.0)?($|[ ,。]|\.($|\D))|\b(a|get|getting|got|gives|with|shows) 0 loss\b'
      samples: ['the loss is fine and then becomes 0.', 'loss很快就0了']
      near_misses: ['the loss drops to 0.05']
    - match: '(loss|损失) ?(一直|始终|总是|全部?)?(显示|打印|输出|shows|prints|reads)?[为是]? ?0\.0+($|[,。;]|\.($|\D))'
      samples: ['loss 显示 0.0，grad_norm 也是']
      near_misses: ['loss 0.01', 'loss: 0.0, lr: 0.1']
    - match: 'loss[^。]{0,30}突然(变成|变为|降到|掉到)了? ?0(\.0+)?%?($|[^.\d]|\.($|\D))|loss[^.]{0,40}suddenly (becomes|drops to|goes to) 0(\.0+)?%?($|[^.\d]|\.($|\D))'
      samples: ['loss 先在 2 左右，然后突然变成 0']
loss-negative:
  en: The loss is negative
  zh: loss 是负数
  silent: true
  shapes: {loss-negative: {}}
  cues:
    - match: '(loss|损失)[^.。;,]{0,20}(negative|负)|negative (\w+ )?loss'
      samples: ['loss是负数', 'negative training loss']
    - match: '(loss|损失)[^.。;,]{0,20}\b(is|are|goes|becomes?|turns?|gets) (\w+ )?(negative|below (zero|0\b[^.]))|(loss|损失)[^.。;]{0,12}(小于 ?[0零]($|[^.])|出现负|变成?负)|(loss|损失) ?(is|为|是) ?-\d'
      samples: ['the loss on my data set is always negative', 'loss是-35']
    - match: 'loss ?[:=] ?-\d{2,}|more (and more )?negative'
      samples: ['loss: -48213.77']
accuracy-zero:
  en: The score stays at or near 0
  zh: 准确率等指标一直在 0 附近
  silent: true
  shapes: {score-zero: {}}
  cues:
    - match: '(\bacc(uracy)?\b|\bm?ap(50|@?0?\.5)?\b|\bf1\b|\bm?iou\b|precision|recall|hmean|\bbleu\b|\bdice\b|metrics?|scores?|准确[率度]|正确率|精度|精确率|召回率?|指标|识别率|评估结果)[^.。;:=\d]{0,28}(\b0(\.00+\d?|\.0)?($|[^.\d])|\b0\. |zeros?\b|零|-1\b)|(zero|\b0%?) (validation |val |test )?(accuracy|m?ap\b|f1|precision|recall)|Average Precision[^|]{0,40}\|[^|]{0,20}\|[^=]{0,12}=\s?\d+ ?\] = 0\.000'
      samples: ['准确率一直是0', 'mAP is always 0', 'zero accuracy']
      near_misses: ['accuracy is 0.93']
    - match: '(\bacc(uracy|uracies)?\b|\bm?a[pr]s?(50)?\b|\bf1\b|\bm?iou\b|precision|recall|hmean|\bbleu\b|\brouge\b|\bdice\b|\btop.?1\b|metrics|准确[率度]|正确率|精度|召回率?|指标)( ?= ?|[^.。;:=\d]{0,40}(\b(is|are|at|to|as|always|all|stays?|remains?|mostly|gives) |[为是] ?))0(\.0+)?%?($|[^.\d]|\.($|\D))'
      samples: ['mAP is always 0.', 'AP=0 on my own data']
      near_misses: ['accuracy is 0.93.']
    - match: '(\baccura\w+|\b(val_|test_)?acc|\bm?ap(50| ?@ ?[\d.]+)?|\bf1|recall|hmean|\bdice)( \(\w+\))?\W{0,2}[:=] ?0(\.0+)?%?($|[^.\d]|\.($|\D))|(error rate|\b[wc]er\b|错误率)[^.。;\d]{0,16}(100(\.0+)? ?%|1\.0\b)|(评估|验证|测试|eval)[^。]{0,12}结果[^。,\d]{0,4}[为是] ?(零|0(\.0+)?%?($|[^.\d]|\.($|\D)))'
      samples: ['f1: 0.0000, recall: 0.0000', 'the WER stays at 100%']
      near_misses: ['f1: 0.0312']
    - match: '\b[pr] ?[=:] ?0(\.0+)? ?[/,] ?(r|f1?) ?[=:] ?(0|-1)(\.0+)?($|[^.\d])|\bP[ 、,/]{1,2}R\b[^。,]{0,8}[是为] ?0'
      samples: ['P=0/R=0/F1=0', 'P R 全是0']
    - match: '\b(gives?|get|got|shows?|reports?|constant) (a |me )?(0(\.0+)?%?|-1|zero) (for )?(\w+ ){0,4}(precision|recall|f1|accuracy|dice|m?ap|bleu|iou)\b'
      samples: ['it gives 0 for pseudo dice', 'I get -1 for precision']
    - match: '\b(m?ap\d*|acc@1|accuracy|em|bleu|f1|dice)\b ?(is |of |stays )?(about|around|near(ly)?|almost|close to|几乎[为是]?|接近于?|基本[为是]) ?(0(\.00\d*)?($|[^.\d])|zero|零)|\b(acc@1|em|exact match|ap\d\d) (is |of )?0(\.0+)?%?($|[^.\d]|\.($|\D))|never leaves 0|\bacc ?全 ?0'
      samples: ['segm AP is about 0.008', 'Acc@1 is 0.00']
      near_misses: ['mAP is about 0.5']
    - match: '\b(result|score)s? (always )?(shows?|is|are|stays?) (always |all )?zeros?\b|\berror (rate )?(of|is) 100(\.0+)?\b|(各项|分数|得分)[都全]?[是为] ?0(\.0+)?%?($|[^.\d]|\.($|\D))'
      samples: ['a slot error of 100.0', '各项都是 0']
    - match: '\ball \d+ [1-9]\d* 0 0 0 0($|[^.\d])'
      samples: ['all 128 929 0 0 0 0']
      near_misses: ['all 128 929 0 0 0 0.1']
accuracy-stuck:
  en: The score is stuck, or far too low
  zh: 指标不涨，或者明显偏低
  silent: true
  shapes: {score-stuck: {}, score-low: {}}
  cues:
    - match: '(\bacc(uracy)?\b|\bm?ap\b|\bf1\b|\bm?iou\b|\bauc\b|\bdice\b|准确[率度]|正确率|精度|指标|效果)[^.。;]{0,28}(stuck|stays?|remains?|constant|(not|n.t|never) (chang|improv|increas|mov)|the same|(very|too|so|really) (low|poor|bad)|chance|random|不变|不动|不涨|不提升|不上升|上不去|[很太极]低|[很太]差|特别低|非常低|只有|卡在|停在|一直[在是]( ?(?P<unless>0(\.0+)?($|[^.\d])))?)|(low|poor) (accuracy|map)|(always|only) predicts?|(预测|输出|结果)[^。,]{0,10}(同一|都一样|都相同)'
      samples: ['accuracy stuck at 50%', '准确率一直不变', 'it always predicts class 0']
    - match: '\b(very|too|so|really|extremely) (low|poor|bad) (\w+ )?(accuracy|m?ap|precision|recall|scores?|performance)|\b(performance|precision|recall|scores?|results|predictions)\b[^.。;,]{0,16}\b(is|are) (\w+ )?(poor|terrible|bad|low|awful)\b|(not|n.t|cannot|unable to) (reproduce|replicate|reach|match|get) [^.。;]{0,25}(paper|reported|published)|(below|lower than|far from|worse than) (the |your )?(paper|reported|stated|published|baseline)|predicts? (just|only) (one|a single|the same) class|(accuracy|\biou|\bauc)[^.。;,\d]{0,20}always[^.。;,\d]{0,16}(0\.[1-9]|[1-9])'
      samples: ['I cannot reproduce the numbers in the paper', 'the model predicts only one class']
    - match: '(复现不[了出到]|达不到)[^。,]{0,10}(论文|精度|效果|结果|指标)|(准确率|精度|指标|效果|结果|\bmap\b)[^。,]{0,14}(差[很好太]多|低[很好太]多|差距很大|越[来训]越[低差]|不理想|不好|偏低|没有?提升|提不上)|(准确率|正确率|\bacc\b)[^。,\d]{0,6}(一直|始终|依然|总是)[^。,\d]{0,3}([1-9]|0\.[1-9])|掉点'
      samples: ['精度比论文低很多', '准确率始终50%']
    - match: 'stuck (at|around|near) (about )?([1-9]\d?(\.\d+)? ?% (acc|val|test)|chance)|(\btop.?[15]|\bm?ap(50)?|\bm?iou|精度|准确率|\bacc\b)[^。,.]{0,6}(才|只有|仅) ?\d|\btop.?[15] ?[很太]低|比论文低|accuracy is (only|around|about) (\d|1\d) ?%'
      samples: ['训了100轮mAP才3%', 'top1很低']
    - match: '\baccuracy\b[\w -]{0,50}((not|n.t) (change|improve|increase|move)|is (very|too) low)|(chance|random).(level|accuracy|guess)|\bvery low \d+% |\b(beat|match)(es)? the baseline'
      samples: ['The accuracy of my five-layer Keras network does not change', 'gives chance accuracy']
    - match: '(准确率|正确率|精度|\bacc\b|\bmap\b|\bmiou\b)[^。,]{0,6}(越训越低|永远|随机|个位数|最高 ?0\.[1-6]|[掉降]到|没超过)|比(随机还|原版|作者的?)[低差]|[wc]er ?降不下'
      samples: ['准确率永远等于负样本比例']
    - match: 'predicts? (\S+ ){1,4}for (every\w+|all)\b|全都?(判|预测)[成为]|never predicts'
      samples: ['it predicts 33 for everyone']
loss-flat:
  en: The loss does not fall
  zh: loss 不下降
  silent: true
  shapes: {loss-flat: {loss-trend: flat}, loss-at-chance: {loss-trend: flat}}
  cues:
    - match: '(loss|损失)[^.。;]{0,28}((not|n.t|never|barely|hardly) (\w+ )?(decreas|drop|fall|chang|go(es|ing)? down|improv|mov|converg|reduc)|stuck|plateau|constant|flat\b|oscillat|fluctuat|不下?降|降不下|下不[去来]|不变|不动|没有?(下降|变化)|卡在|停在|震荡|波动)|不收敛|无法收敛|学不到|(not|n.t|fails? to) (learn|converg)'
      samples: ['loss不下降', "the loss doesn't decrease", 'the model is not learning']
    - match: '(难以|很难|不能|没有?|没法)收敛|训不动|(loss|损失)[^。;]{0,20}(不再(下?降|变化?)|降不动|几乎[不没]|(下降|降)得?(很|非常|特别|太)慢)|(loss|损失)[^.。;,\d]{0,8}(一直|始终|从头到尾)都?[是在为] ?([1-9]|0\.\d*[1-9])|\bloss[^.。;]{0,25}((stays|remains|hovers) (at |around |near |about )?([1-9]|0\.\d*[1-9]|the same|high)|(not|n.t|never) (go(es)?|get|drop|fall)s? below|(decreas|drop|fall)\w* (very|too) slowly)|model (is not|isn.t) training'
      samples: ['模型很难收敛', 'the loss hovers around 2.3']
      near_misses: ['the loss stays at 0.0']
    - match: 'same loss (each|every)|loss (is |stays )?(unchanged|identical)|(never|n.t|not) learns?\b|learns nothing|没有?在学|学不[动会]|再也不动'
      samples: ['Same loss each epoch']
validation-worse:
  en: Training looks fine but validation is poor or worsening
  zh: 训练集正常，验证集很差或越来越差
  silent: true
  shapes: {validation-worsening: {loss-trend: falls}, validation-gap: {}}
  cues:
    - match: '(\bval(idation)?|\btest|\beval\w*|验证集?|测试集?)[^.。;:=]{0,30}(much (lower|worse|higher)|worse|poor|increas|goes up|ris(es|ing)|very low|[很太]差|[很太]低|上升|越来越|差很多|低很多|不降)|overfit|过拟合'
      samples: ['validation loss keeps increasing', '验证集效果很差']
    - match: '\b(val(idation)?|test|eval\w*)[ _](loss|acc\w*)[^.。;:=]{0,35}((not|n.t) (decreas|improv|go)|drops|degrad|climb)|(验证|评估|测试|\beval|\bval)[^。;:=]{0,25}(升高|不断[升增]|开始(降低|下降)|掉得|只有 ?\d)|gap between (the )?train|训练[^。]{0,20}([很挺]高|[很挺]好|正常|9\d ?%)[^。]{0,8}(验证|测试|评估)[^。]{0,16}([低差]|不好|不行)|train\w*[^.。]{0,30}(fine|good|high|ok)[^.。]{0,12}\b(but|while|yet)\b[^.。]{0,12}(test|val)\w* (accuracy|score|loss|m?ap)'
      samples: ['validation loss is not decreasing', '训练准确率很高，测试却不行']
    - match: 'val\w*[ _]acc\w* peaks|(测试|验证)集?[^。,]{0,4}反而|train\w*[ _]loss[^.。;]{0,24}(falls|decreas|drop|goes down)[^.。;]{0,30}val\w*[ _]loss[^.。;]{0,12}(not|n.t|stays|flat|high)'
      samples: ['val_accuracy peaks in epoch 2']
    - match: '训练集?[^。,]{0,10}(9\d|100|0\.9\d|1\.0)[\d.]*%?,? ?(但是?)?(测试|验证|val|eval)集?[^。,\d]{0,10}([1-7]\d?(\.\d+)? ?%|0\.[0-7])'
      samples: ['训练准确率100%，测试60%上下']
      near_misses: ['训练准确率99%，测试98%']
    - match: '\b(test|val\w*) acc\w* is [^.]{0,12}(although|while|but) train|is_training[^.]{0,40}false|(worse|drops|bad|wrong)[^.]{0,20}model\.eval\(\)|训练时?和(测试|推理)时?[^。,]{0,8}(对不上|不一[致样])'
      samples: ['test accuracy is 9%, although training looks fine']
bad-output:
  en: The trained model's output is wrong
  zh: 训练好的模型输出不对
  silent: true
  cues:
    - match: 'gibberish|garbage|nonsense|keeps? (repeating|generating)|repeats? (itself|the same)|(never|(not|n.t)) stop|black images?|no (detections?|boxes)|detects? nothing|(not|n.t) detect(ing)? (any|the obj|obj|my obj)|(nothing|no \w+) (is|are|gets?) detected|乱码|胡言乱语|复读|重复(输出|生成|回答)|(输出|生成|回答)[^。,]{0,8}重复|停不下来|不停止|自问自答|检测不[到出]|没有(预测|检测)?框|全黑|(预测|推理|识别)[^。,]{0,8}(不对|为空|错误|很差|不一致)'
      samples: ['the model keeps repeating itself', '推理时检测不到任何目标']
    - match: '\b(outputs?|responses?|answers?|repl(y|ies)|samples|predictions?|(generated|predicted) \w+|translations?|captions?)\b[^.。;:]{0,25}\b(is|are|looks?|comes? out) (\w+ ){0,2}(wrong|incorrect|empty|blank|black|noise|noisy|garbled|strange|weird|random|meaningless|incoherent|blurry|identical)\b|\b(wrong|incorrect|garbled|strange|weird|meaningless|incoherent|random|empty) (outputs?|responses?|answers?|predictions?)\b( [^s]|[^ ]|$)|(pure|complete|full of|only|just) noise|repeats? (my|the) (question|prompt|input)|same (\w+ )?(for|on) (all|every|any) (inputs?|images?|articles?|prompts?|questions?)|same as the base model|fine.?tun\w+ (has|had) no effect|!{10}'
      samples: ['the generated images are pure noise', 'its answers are incoherent']
      near_misses: ['wrong output shape']
    - match: '(回答|回复|输出|生成|预测|识别|推理|合成)[^。,:]{0,12}(不正确|不准|不对|全?是错的|[是为]空|都是空|混乱|很奇怪|噪[声音点]|杂音|感叹号)|答非所问|乱[写答说]|循环输出|(不会?|无法|不能)(自己|自动|正常)?(终止|停止|结束)(生成|输出|回答)|(回答|生成|输出|句子)[^。,]{0,8}(不会?|无法)(自己|自动)?(终止|停|结束)|微调[^。]{0,25}(没有?(任何|什么)?效果|不起作用|[不没]生效|看不出)|框都(没有|不显示)|没有(显示)?任何[^。,]{0,2}框|不出框|灾难性?遗忘|通用(能力|问题)[^。,]{0,6}(下降|变差|丧失|答不)'
      samples: ['微调之后没有任何效果', '生成的全是噪声']
    - match: '(结果|输出|预测)(永远|一直|总是|也)?[都全]?[是为](空|感叹号|背景|黑)|一个框[都也]|没有任何预测|(推理|加载|lora)[^。,]{0,6}没有(任何)?效果|(回答|出图|结果)和原模型(完全)?一样|一直重复|生成完[^。,]{0,8}不停'
      samples: ['结果全是感叹号', '一个框都没有']
    - match: '\b(glitch\w+|strange|weird|blank|black|noisy|repetitive) (results|responses|images|masks|text)|\b(images|masks|results) (are|is) (all |completely )?(black|blank|blue|white|gr[ae]y)|nothing but background|detects no |(carries|goes) on until|(generates|continues) (un)?t(o|il) (the )?max|predictions are (all )?(the same|zero)'
      samples: ['I keep getting strange results', 'the output images are black']
    - match: '(推理|预测|识别)[^。]{0,12}结果(相差很大|差[别异]很大|[都却]相同|对不上|整体错)|different (\w+ ){0,2}(predictions?|results?|outputs?) (every|each) time'
      samples: ['推理，结果相差很大']
    - match: '(预测|推理|检测|识别)[^。,]{0,3}(没有?|不出|无)(任何)?(结果|输出)|\b(predicts|outputs|generates) nothing'
      samples: ['预测没有结果', 'the model predicts nothing']
gradient-zero:
  en: The gradient is 0 or missing
  zh: 梯度为 0 或为空
  silent: true
  shapes: {grad-norm-zero: {}}
  cues:
    - match: '(\bgrad(ients?|s|.norm)?\b|梯度)[^.。;,:=]{0,15}(zeros?\b|\bnone\b|[为是]\s?[0零])'
      samples: ['all gradients are zero', '梯度为0']
    - match: '\b(zero|vanishing|no) gradients?\b|gradients? vanish|梯度(消失|[为是]空|全[为是]? ?[0零]($|[^.]))|没有梯度'
      samples: ['I get zero gradients in the first layer']
lr-zero:
  en: The learning rate is 0
  zh: 学习率是 0
  silent: true
  shapes: {lr-zero: {}}
  cues:
    - match: '(\blr\b|learning.rate|学习率)[^.。;,:=\d]{0,15}(zero|[为是成]\s?0($|[^.\d])|is 0($|[^.\d]))'
      samples: ['学习率一直是0']
    - match: '(\blr\b|learning.rate|学习率)[^.。;,:=\d]{0,15}((stays|remains|always|drops to|stuck at) (at )?|(降到|变成)了? ?)0(\.0+)?%?($|[^.\d]|\.($|\D))'
      samples: ['the learning rate stays at 0.']
      near_misses: ['lr drops to 0.001']
out-of-memory:
  en: Memory ran out
  zh: 显存或内存不够
  cues:
    - match: 'out.?of.?memory|\bOOM\b|ResourceExhausted|MemoryError|ALLOC_FAILED|(cannot|can.t|unable to|failed to) allocate|not enough memory|bad_alloc|爆[显内]存|[显内]存[^。,]{0,6}(不足|不够|溢出|爆|[增上]涨|增[加长]|占满)|memory (usage )?(keeps )?(leak|grow|increas)'
      samples: ['CUDA out of memory', '显存不够']
    - match: '[显内]存[^。,]{0,10}([装放]不下|一直涨|越来越[大高多]|泄[漏露]|炸|撑爆|耗尽|用[完光]|飙升)|(\b(v?ram|memory)\b)( usage| use)? (keeps? (on )?(ris|climb|grow|increas)\w+|explodes|blows up|fills up|runs out|is (full|exhausted))|(not|n.t) fit (in|into|on) [^.。]{0,20}(gpu|memory|vram|card)|paging file is too small|页面文件太小|(WinError|os error) 1455'
      samples: ['显存一直涨', 'RAM keeps rising']
    - match: 'Tried to allocate [\d.]+ ?[KMG]iB|tcmalloc: large alloc'
      samples: ['Tried to allocate 512.00 MiB']
killed:
  en: The process was killed
  zh: 进程被杀掉了
  cues:
    - match: '\bKilled\b|\bSIG(KILL|TERM|HUP|INT|BUS)\b|exit.?code\s?[:=]? ?(-9|137|-15|143|-7)\b|return code = -(9|7|15)\b|signal:? (9|15)\b|exited unexpectedly|KeyboardInterrupt|CANCELLED AT|已杀死|被杀|被kill|kernel (has )?died|Bus error'
      samples: ['Killed', 'exitcode: -9']
    - match: 'SignalException|death signal|被 ?(系统)? ?kill|(进程|训练|程序)[^。,]{0,6}(自动|突然|莫名)(退出|中断|终止|没了|消失)|(dies|exits|quits) (silently|without (an|any) (error|message))|kernel (restarts|crashed|keeps dying)|session crashed|(machine|computer|server|pc) (reboots|shuts (down|off))|自动重启'
      samples: ['训练突然中断，没有任何提示', 'the script exits without any error']
segfault:
  en: The process crashed in native code
  zh: 进程在底层代码里崩溃了
  cues:
    - match: 'Segmentation fault|segfault|\bSIG(SEGV|ILL|ABRT)\b|core dumped|Illegal instruction|0xC0000(005|409|01D)|exit.?code\s?[:=]? ?(-11|139)\b|段错误|核心已转储|非法指令'
      samples: ['Segmentation fault (core dumped)']
    - match: 'access violation|Fatal Python error|-1073741819|3221225477|double free or corruption|free\(\): invalid pointer|吐核|闪退'
      samples: ['Windows fatal exception: access violation']
hang:
  en: The job hangs or times out
  zh: 任务卡住或超时
  cues:
    - match: '\bhang(s|ing|ed)?\b|\bhung\b|\bfreezes\b|deadlock|(training|process|job|program|it) (gets? |got |is )?stuck|collective operation timeout|Socket Timeout|Timed out (initializing|waiting)|卡住|卡死|死锁|hang住'
      samples: ['training hangs', '多卡训练卡住']
    - match: '(progress bar|tqdm|training|the log)[^.。;,]{0,12}(stops? (moving|updating|advancing|printing)|(is |gets )?frozen at|stall(s|ed)|froze\b|seizes|(not|n.t) (mov|advanc|progress))|progress bar (just )?stop|stuck (at|on|in) (0 ?%|the first (step|batch|epoch|iteration)|loading|initiali|epoch \d)|(waits?|blocks?) forever|no (further|more) (output|progress)|进度条?[^。,]{0,5}(不动|不走|停)|(程序|训练|进程|日志)就?(一直)?(不动了?|没反应|无响应|停住|卡在)|假死|挂起|(报|就|会|通信|nccl|barrier) ?(超时|time.?out)|(fails?|dies|ends) with a time.?out|times out'
      samples: ['the progress bar stops at 37%', '跑到一半就超时', '进度条不动了']
      near_misses: ['accuracy is stuck at 50%']
    - match: '一直(停|等|卡)在[^。,]{0,30}(没有?(任何)?(输出|反应|日志)|init_process_group|barrier)'
      samples: ['一直停在init_process_group']
slow:
  en: Training is slow
  zh: 训练很慢
  silent: true
  cues:
    - match: '(very|too|so|extremely|really|is) slow|slower|gpu.{0,3}(util\w*|usage|利用率|使用率)[^.。]{0,20}(low|\b\d%|低)|[很太]慢|特别慢|非常慢|速度慢'
      samples: ['GPU利用率很低', 'training is very slow']
    - match: '(epoch|step|iteration|batch) (\w+ )?takes? (about |over |almost |more than )?([\d.]+ ?(hours?|days?|h\b)|forever|ages|(too|so|very) long)|\bslow(s|ed)? down|slowdown|slow (training|epochs?)|越来越慢|变慢|慢了?[很好]多|巨慢|(一个? ?(epoch|step)|一轮|每轮)[^。,]{0,5}([\d几两]+ ?个?多?(小时|天))|(gpu|显卡) ?(占用率?|利用率|使用率)[^。,]{0,10}([为是到] ?0|忽高忽低|上不去|波动)'
      samples: ['one epoch takes 9 hours', '训练越来越慢']
gpu-unused:
  en: The GPU is not found or not used
  zh: 找不到 GPU，或者没用上
  cues:
    - match: 'is_available\(\)[^.。]{0,15}false|not compiled with CUDA|no (CUDA.capable|CUDA GPUs|NVIDIA driver)|(not|n.t) (us(e|ing)|detect\w*|find|see) (the |my |any )?gpu|Skipping registering GPU|(用不了|无法使用|没有?用[到上]?|找不到|识别不到|检测不到)\s?(gpu|显卡)'
      samples: ['torch.cuda.is_available() returns False', '用不了GPU']
    - match: '(runs?|running|trains?|training) (only|still) on (the )?cpu|(only|still) (runs?|running|trains?|uses?|using) (on )?(the )?cpu|falls? back to (the )?cpu|(gpu|cuda) (is )?(not|un) ?(available|detected|found|being used)|Num GPUs Available: ?0|(还是|一直|只能?)(跑在|用的?是?|在|加载到) ?cpu|(没有?|未|不能|无法)(启用|调用|检测到|识别到?) ?(gpu|显卡|cuda)|(cuda|gpu) ?不可用|driver on your system is too old'
      samples: ['it still runs on the CPU', '未检测到CUDA']
    - match: 'NVIDIA Driver was not detected|Found no NVIDIA driver|could not select device driver'
      samples: ['WARNING: The NVIDIA Driver was not detected.']
cuda-error:
  en: A CUDA, cuDNN, cuBLAS or NCCL call failed
  zh: CUDA、cuDNN、cuBLAS 或 NCCL 调用失败
  cues:
    - match: '(cuda|cudnn|cublas|nccl)( runtime)?[ _]?(error|status_)|device-side assert|nccl\w+Error|illegal memory access|Failed to get convolution algorithm|Assertion `[^`]{1,200}` failed'
      samples: ['CUDA error: device-side assert triggered']
    - match: 'NCCL WARN|Cannot re-initialize CUDA|Blas x?S?GEMM launch failed|no kernel image is available|valid cuDNN algorithm|unable to find an engine to execute'
      samples: ['NCCL WARN Connect failed']
import-error:
  en: An import, an installation or a build failed
  zh: 导入、安装或编译失败
  cues:
    - match: 'ImportError|ModuleNotFoundError|undefined symbol|DLL load failed|cannot open shared object|module .[\w.]+. has no attribute|Failed (building|to build)|Error (building|compiling)|build stopped|(编译|安装)(失败|报错)'
      samples: ["ModuleNotFoundError: No module named 'timm'"]
    - match: 'No module named|cannot import name|Can ?not import|dtype size changed|GLIBC(XX)?_[\d.]+. not found|operator torchvision::\w+ does not exist|Descriptors can ?not (not )?be created|nvcc fatal|(compil(ing|ation)|build(ing)?|pip install|import(ing)?)\b[^.。;:]{0,25}\b(fails|failed|ends in an error)|(导入|import|编译|安装)[^。,]{0,12}(报错|失败|出错|不了|不上|不过)|装不上'
      samples: ['No module named timm', '编译的时候报错']
load-error:
  en: A model or checkpoint could not be loaded or saved
  zh: 模型或 checkpoint 加载、保存失败
  cues:
    - match: 'loading state_dict|(Missing|Unexpected) key\(s\)|size mismatch for|UnpicklingError|PytorchStream|SafetensorError|(unable to|can.t|cannot|failed to|could not) (load|restore) (the )?(weights|model|checkpoint|tokenizer|config)|not found in checkpoint|does not appear to have a file|torch\.load\b|(加载|载入|保存)[^。,]{0,10}(模型|权重|checkpoint)[^。,]{0,8}(报错|失败|出错)'
      samples: ['Error(s) in loading state_dict for ResNet']
    - match: 'HeaderTooLarge|deserializing header|invalid load key|Attempting to deserialize object|loaded state dict|Error no file named|Repo id must be|is a zip archive \(did you mean|Weights only load failed|Unknown layer:|Assign requires shapes|Trying to set a tensor of shape|Parent directory [^ ]{0,200} ?\S{0,200} does(n.t| not) exist|gated repo|couldn.t connect to .https://huggingface|(checkpoint|weights|model|adapter)[^.。;]{0,20}(can.?t|cannot|won.t|fails to) (be )?load|(loading|saving|resuming)( from)? (the |my |a )?(model|checkpoint|weights) (fails|gives|raises|throws)|(模型|权重|checkpoint) ?(加载|载入|保存)[^。,]{0,4}(报错|失败|出错|不了)|(无法|不能)(加载|保存) ?(模型|权重)'
      samples: ['Error while deserializing header: HeaderTooLarge', '模型加载失败']
    - match: 'state_dict ?加载|(权重|模型|checkpoint)[^。,]{0,6}加载不(了|上|进)|(weights|checkpoint)[^.。;]{0,30}can.?t be (opened|read|restored)'
      samples: ['权重加载不上']
crash:
  en: The run stopped with an error
  zh: 程序报错退出
  cues:
    - match: '[a-z](Error|Exception) ?:|Check failed'
      samples: ['RuntimeError: oops']
    - match: '报错|出错|报了?[^。,]{1,20}(错误|的错)|抛出?异常|崩溃|\b(crash(es|ed)|errors out|(throws|raises|gives|gets?|got|getting|with) (an|this|the following) (error|exception))\b|\berror( #\d+)?: |not implemented for .[A-Z]|object has no attribute|Expected [^.]{1,80} but (got|found|received)'
      samples: ['一运行就报错', 'it throws an error on the second batch']
    - match: '(报|提示|抛出)了? ?[''"`]?[a-z][\w.''"]* [\w''"`(]+ [\w''"`(]|\b(raises|throws|fails with|failed with|dies with|aborts with)\b|Cannot feed value of shape|Permission denied|No space left on device'
      samples: ['报 cannot pickle ''module'' object', 'model.fit fails with UNIMPLEMENTED']
    - match: '\b(stack expects each|Can.t pickle|image file is truncated|expected input batch_size|Expected more than 1 value|ran out of data|No such file or directory|Trying to backward through|does not have a padding token)|出现[^。,]{1,50}错误|报[^。,]{0,6}(超出范围|越界)'
      samples: ['image file is truncated', '出现 pickle 的错误']
