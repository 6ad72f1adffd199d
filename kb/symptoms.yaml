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
    - match: '(loss|损失|\bcost\b)(?P<unless2>( itself| value)? ?((is|was|looks?|stays?|seems?|remains?) (still |perfectly )?(fine|normal|ok|finite|healthy)|值?(是|都|还|还是|看着|一直)?(正常|没问题))\W{0,3}(but |while |yet |但是?|可是?|就是|只有)?(the )?(grad|梯度))?[^.。;]{0,50}?(?P<unless>(不是|没有(出现)?|\bnot) ?)?(\b(nans?|inf|infinite|infinity|non-?finite|not finite)\b|无穷)|\b(nans?|inf|infinite|non-?finite)\b[^.。;:]{0,25}(loss|损失)(?P<unless3>( itself| value)? ?((is|was|looks?|stays?|seems?|remains?) (still |perfectly )?(fine|normal|ok|finite|healthy)|值?(是|都|还|还是|看着|一直)?(正常|没问题)))?'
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
    - match: '\bnanxxx\b|(?P<unless>输)?出 ?nan\b|变 ?nan\b|\blosses (are|go|turn) (either |all )?nans?\b'
      samples: ['ctc_loss: nanxxx', '到第 9 轮变 nan']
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
    - match: 'grad.?norm\W{0,3}[\d.]* ?\((nan|inf)\)|\b(nan|inf|infinite) norm\b|梯度[^。,]{0,8}(无穷|溢出)'
      samples: ['grad_norm (inf) while the loss is fine', 'it warns of a NaN norm']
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
    - match: 'NaN found in latents|NansException|(?P<unless>grad\w* (of (\w+ ){0,2})?)?\b(hidden states?|parameters|actions|values) (are|become|turn) (all )?\W?nans?\b|invalid value encountered in cast'
      samples: ['the parameters become nan', 'NaN found in latents']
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
    - match: '(?P<unless>packet |data |signal |(val|eval|test)\w*[ _]|(验证|评估|测试)集?上?的? ?)?(loss|损失)((?P<unless2>\bval|\beval|验证|测试)|[^.。;,]){0,25}(increas|grow|explod|blows? up|blew up|diverg|spike|shoots?|goes up|going up|(very|too|so|extremely) (large|high|big)|huge|越来越大|不降反[升增]|上升|变大|增大|爆炸|发散|飙|[很太]大|特别大|非常大|巨大|暴[涨增])|(exploding|huge|diverging) loss|训飞|跑飞|训崩'
      samples: ['loss越来越大', 'the loss keeps increasing']
    - match: '(training|model|run|it) (diverge[sd]|blows up|blew up)|(训练|模型)[^。,]{0,4}(发散|崩了|炸了)|(?P<unless>(val|eval|test)\w*[ _]|(验证|评估|测试)集? ?)?(loss|损失)[^.。;,]{0,20}?(ris(es|ing)|climb|jumps? (up|to)|越来越高|升高|越训越[大高]|猛[涨增]|(?P<unless2>负)?[几上][百千万])'
      samples: ['training diverges after an hour', 'loss越训越高']
    - match: 'loss[^.。;,]{0,12}(爆到|飞了|飞掉|[涨升]到|往上走|一[路直]上?涨)|loss (\w+ ){0,2}(is|of|at|reaches) (about |over )?(\d{4,}|\d(\.\d+)?e\+?\d)'
      samples: ['loss 突然爆到 1e6', 'the loss reaches 60000']
    - match: '(?P<unless>(val|eval|test)\w*[ _])?\bloss(es)? ((?P<unless2>scale )|\w+ ){0,2}(gets? (bigger|larger|higher)|(abnormally|unusually|absurdly|way too) (large|high|big)|enormous|gigantic|massive|astronomical|skyrockets?|in the (hundreds|thousands|millions|billions))'
      samples: ['the loss is in the thousands', 'my loss gets bigger every epoch']
    - match: '\bloss\b[^.;]{0,50}\bthen (explodes|blows up|diverges|shoots up|spikes)|\b(suddenly|always|eventually) diverges|\bloss (jumps from|spikes)\b|(enormous|massive|very (large|high)) (initial |training )?loss|gradients? (explode|blow up)|exploding gradient|梯度(很容易|总是|会|就)?爆'
      samples: ['the loss falls for a while, then explodes', '训着训着梯度爆炸']
    - match: '(?P<unless>(val|eval|test)\w*[ _]|(验证|评估|测试)集?的? ?)?(loss|损失)值? ?(\S{0,4}(上涨|反弹|炸了|大得离谱|高得离谱|异常[大高]|[好超过偏][大高]|[很太]高|特别高|非常高)|(高达|达到) ?\d{3})'
      samples: ['loss 大得离谱', '损失一直上涨']
    - match: '(?P<bare>\b(diverg(es|ed|ing)|blows up|blew up|explodes|exploded)\b(?P<unless> from)?|发散|(训练?|跑|又|就)炸)'
      samples: ['with SGD the training blows up', '训练到后面发散']
    - match: '(?P<unless>(val|eval|test)\w*[ _])?\bloss( values?)? (is|are|looks?|gets?) (really|super|quite|insanely|incredibly|ridiculously) (big|large|high)'
      samples: ['the loss values are really big']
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
    - match: '(loss|损失)[^。;]{0,14}(归零|(一下子?|直接|突然)变 ?0(\.0+)?%?($|[^.\d]|\.($|\D)))|(loss|损失) ?(几乎[为是]|接近于?) ?0(\.0+)?%?($|[^.\d]|\.($|\D))(?P<unless>.{0,20}(准确|验证|测试|acc))?'
      samples: ['loss 直接归零', 'loss 一下变 0']
    - match: '\bloss(es| terms?)? (are|prints?|shows?|logs?) (all |always )?(zero|0(\.0+)?%?($|[^.\d]|\.($|\D)))|_loss prints? 0(\.0+)?%?($|[^.\d]|\.($|\D))|\b(prints?|shows|logs) (0|zero) for (both |the )?loss|(shows|logs|prints) .?loss.?: ?0(\.0+)?%?($|[^.\d]|\.($|\D))|\bloss 0 (since|from)'
      samples: ['both loss terms are zero', 'it prints 0 for the loss']
      near_misses: ['the losses are 0.3']
    - match: '(\bloss(es)?|_loss\w*) are both (zero|0(\.0+)?%?($|[^.\d]|\.($|\D)))'
      samples: ['cls_loss and box_loss are both 0']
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
    - match: '\bloss (goes|drops|falls|went|gets) (down )?to (around |about )?-\d'
      samples: ['the loss goes to about -300']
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
    - match: '\b(no|without any) (m?ap|accuracy|recall|f1)( (at all|whatsoever|values?)|[.,]|$)|没有 ?(map|ap|精度|准确率)(值|$|[,。])|\b(map|ap) ?(都|也|一直)?(没有|出不来)($|[,。值])'
      samples: ['I get no mAP at all', '训完没有 mAP']
      near_misses: ['no map function']
    - match: '(_f1|_acc(uracy)?|_map|_iou|pseudo.?dice|accuracy|\bm?ap\d*)\b ?(is|are|stays?|始终是|一直是|都是|只有|为|是)? ?(still |always |stuck at )?(0\.00|0(\.0+)?%?($|[^.\d]|\.($|\D)))'
      samples: ['eval_f1 始终是 0.0', 'val_acc is still 0']
      near_misses: ['val_acc is 0.4']
    - match: '(\bm?ap\d*|precision|recall|maxDets= ?\d+ ?\]) ?(=|:|是|为|is) ?-1(\.0+)?($|[^.\d])(?P<unless> ?[*/+])?|evaluation[^.;]{0,30} -1(\.0+)?\b'
      samples: ['AP = -1.0', 'the evaluation prints -1 everywhere']
    - match: '(evaluat\w+|checkpoints?|testing)[^.;]{0,30}gives? (all|almost|nearly) (zeros?|0(\.0+)?%?($|[^.\d]|\.($|\D)))|\b0\.00 0\.00 0\.00 \d+\b|(跑|测|算)出来的?(结果)?[全都]是 ?0(\.0+)?%?($|[^.\d]|\.($|\D))|(?P<unless>[=:-] ?)?\b0\.00\d* (val\w* |test )?accuracy|\b(acc(uracy)?@1|top.?1) (of |is )?[01]\.\d+ ?%? (and )?(acc\w*@5|top.?5) (of |is )?[2-5]\.\d'
      samples: ['evaluating gives all zeros', 'PER 0.00 0.00 0.00 512']
    - match: '\b(\w*_)?(acc(uracy|uracies)?|m?ap\d*|f1|f.?score|m?iou|au(ro)?c|dice|bleu|rouge|recall|top.?1|rank.?1|psnr|hmean)\b( (of|is|was|at|stays|remains|still|always|only|about|around))* ?[=:为是]? ?(0\.00\d*|0(\.\d+)? ?%)|(?P<unless>[=:-] ?|\blr )?\b(0(\.\d+)? ?%|0\.00\d*) (val\w* |test )?(acc|m?ap\b|top.?1|f1|recall)|(准确[率度]|正确率|精度|召回率?|识别率|指标|\b(\w*_)?(acc(uracy)?|m?ap\d*|f1|m?iou|auc|dice|bleu|rouge|recall|top.?1|psnr|hmean)\b)[^。,\d]{0,6}(只有|才|不到|低于|都是) ?(0\.0[01]|0\.\d+ ?%)'
      samples: ['mAP 0.002', 'it gives 0.3% top-1', '准确率不到 0.01']
      near_misses: ['mAP 0.2']
    - match: '\b(gives?|get|prints?|shows?|returns?|says) (all zeros|0(\.0+)?%? for (everything|all|every))|(训练?|评估|测试|验证)(出来|结果|完)[全都]是 ?0(\.0+)?%?($|[^.\d]|\.($|\D))|\b[wc]er\b\W{0,3}(9\d|100)\b'
      samples: ['the test gives all zeros', '评估出来全是 0', 'WER 99%']
    - match: '(n.t|not|never) (get|see|have|show)\w* any (m?ap|accuracy)\b|(准确率|正确率|精度|召回率|指标|acc(uracy)?\b|\bmap\b|\bf1\b|\bm?iou\b|\bauc\b) ?一点[都也]没有|\baccuracy of 00?\.00|(eval|评估|测试) ?[全都]是 ?0(\.0+)?%?($|[^.\d]|\.($|\D))|\bacc\w* (变成了?|掉到|drops to|falls to) ?(zero|0(\.0+)?%?($|[^.\d]|\.($|\D)))'
      samples: ['I don''t get any mAP', '跑 eval 全是 0']
accuracy-stuck:
  en: The score is stuck, or far too low
  zh: 指标不涨，或者明显偏低
  silent: true
  shapes: {score-stuck: {}, score-low: {}}
  cues:
    - match: '(\bacc(uracy)?\b|\bm?ap\b|\bf1\b|\bm?iou\b|\bauc\b|\bdice\b|准确[率度]|正确率|(?P<unless2>混合|[半单全])?精度|指标|效果)[^.。;]{0,28}(stuck|stays?|remains?|constant|(not|n.t|never) (chang|improv|increas|mov)|the same|(very|too|so|really) (low|poor|bad)|chance|random|不变|不动|不涨|不提升|不上升|上不去|[很太极]低|[很太]差|特别低|非常低|只有|卡在|停在|一直[在是]( ?(?P<unless>0(\.0+)?($|[^.\d])))?)|(low|poor) (accuracy|map)|(always|only) predicts?|(预测|输出|结果)[^。,]{0,10}(同一|都一样|都相同)'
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
    - match: '(\bacc(uracy)?\b|_acc(uracy)?\b|\bm?ap(50)?\b|\bf1\b|\bm?iou\b|\bauc\b|\bdice\b|\bbleu\b|\brecall\b|\btop.?1\b)[^.;,]{0,16}\b((is|are) (\w+ )?(low|bad|poor|terrible|awful)\b|lower than|wobbles|hovers|sticks|plateaus|stagnat|oscillates|never (gets|goes|rises|exceeds)|(is|of) only|only (around|about|reaches))'
      samples: ['the mAP is low', 'accuracy hovers near one half']
    - match: '\b(gets?|gives?|reach(es)?|achieves?|got) only (about |around )?([\d.]+ ?%|m?ap\b|[\d.]+ (m?ap|acc|top))|\bonly (gets?|gives?|reach(es)?|achieves?) (me )?(about |an? )?([\d.]+ ?%|\w*acc|m?ap\b)|\b(sticks|stuck|plateaus) at [\d.]+ ?%? (acc|m?ap|f1|iou)|(n.t|cannot) get (the |my )?(accuracy|precision|m?ap|f1) (above|over|past)'
      samples: ['it gives only 12% mAP', 'I cannot get the accuracy above 30%']
    - match: '\b(far|well|way|much) (below|behind|lower than) (the |your )?(model zoo|readme|expected|official)|\bscores? (far below|low|poorly|badly)|(against|versus|vs\.?) the paper.s|lower than (expected|it should)|\b(extremely|very|really) (bad|poor) results|results? (is|are) (\w+ )?(terrible|awful)|f.?(score|measure) never improves'
      samples: ['my model scores far below the baseline', 'accuracy lower than expected']
    - match: '(准确率|正确率|(?P<unless2>混合|[半单全低高])?精度|召回率|指标|acc(uracy)?\b|\bmap\b|\bf1\b|\bm?iou\b|\bauc\b)[^。,]{0,8}(徘徊|(从头到尾|始终|总|一直)都?[是在]? ?(0\.[1-9]|[1-9])|不到 ?\d|比[^。,]{1,10}低|不高)|(效果|精度|准确率)(反而|明显)(下降|变差)|(得分|分数)却?[很太极]低|错误率[^。,]{0,4}(一直|很高|不降)(?P<unless>是? ?100)?'
      samples: ['准确率在 0.6 附近徘徊', 'auc 始终 0.5']
    - match: '\b(predicts?|answers?|says|labels|classifies) [^.;,]{0,20}(for (almost |nearly )?everything|everything as)|predicts? (one|a) constant|(永远|总是|全部?|都)被?(识别|判|分|预测)[成为]同一|(跑出来|结果|标签)全是 ?O\b'
      samples: ['it labels everything as background', '永远识别成同一类']
    - match: '(?P<bare>\b(\w*_)?(acc(uracy|uracies)?|m?ap\d*|f1|f.?score|m?iou|au(ro)?c|dice|bleu|rouge|recall|top.?1|rank.?1|psnr|hmean)\b[^.;,]{0,24}\b(low(er)?|poor|bad|worse|terrible|below|flat|frozen|sits|(drop(s|ped)|f[ae]lls?)(?P<unless> to (almost )?(zero|0\b[^.]))?|decreas\w+|degrad\w+|collaps\w+|(not|n.t|never|cannot) (\w+ )?(exceeds?|go(es)?|gets?|rises?|reach(es)?|pass(es)?|budges?|grows?))\b)'
      samples: ['the training accuracy never exceeds a third', 'mAP dropped after more training']
    - match: '(?P<bare>(准确[率度]|正确率|(?P<unless>混合|[半单全低高])?精度|召回率?|识别率|指标|\b(\w*_)?(acc(uracy)?|m?ap\d*|f1|m?iou|auc|dice|bleu|rouge|recall|top.?1|psnr|hmean)\b)[^。,;]{0,10}([低差掉]|下降|降了|不[升增涨高变行对]|没[涨变]|上不[来了]|起不来|一模一样|都一样|震荡|波动))'
      samples: ['训练后 miou 低了十个点', '模型精度起不来']
    - match: '\b(paper|readme|model zoo|blog)( \w+)? (says|reports?|claims|has|gets|gives) (about |an? )?(\w+ (of )?)?\d|(论文|官方|readme|作者)[里中上]?的?(结果)?(是|有|能到|给的是?) ?\d+(\.\d+| ?%)(?P<unless>\.\d| ?版)?|\bat chance\b|no better than (random|chance|scratch|guessing)|like (an? )?(random|untrained)|[和跟]随机\S{0,3}差不多|复现[^。,]{0,6}(差距|只有|低)'
      samples: ['the paper reports 76.1', '论文是 74.8', 'it is no better than chance']
    - match: '\b(predicts?|outputs?|says|returns) [^.;,]{1,20} for (nearly |almost )?(every|each|all|any)\b|only (ever )?(outputs|predicts)|(都|全部?)被?(预测|判|识别|分类?)[成为]|预测(结果|值)?[全都]是(负|正|同|一个|背景)|\b(stops?|stopped) improving'
      samples: ['it says cat for nearly every image', '样本都预测为负类']
    - match: '(less|lower|worse) than (the |your )?(published|reported|paper|official)|(every|each|all) \w+ gets? the same (logit|score|prediction)'
      samples: ['I get far less than the published numbers']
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
    - match: '(loss|cost|error)\b[^.;,]{0,14}\b((hangs|hanging|hovers?|hovering|sits|sitting|sat|sticks|lingers|wanders|wobbles|bounces|stalls|stagnates|levels off|settles) (at|around|near|between|about)(?P<unless> 0(\.0+)?%?($|[^.\d]|\.($|\D)))?|stagnant|(won.t|will not|refuses to|does ?n.t|does not) (come down|drop|budge|go down)|stops? (decreasing|falling|dropping|improving))'
      samples: ['the loss hangs around 2.3', 'my loss just doesn''t come down']
    - match: '\bloss\b[^;]{0,30}\b(never (changes|moves)|(the same|\d\.\d*[1-9]\d*) (in |at |for )?(every|each|all \w+) (single )?(epoch|step|time))|\b(won.t|will not|does ?n.t) train at all|nothing (is|was|gets) learned|\bloss (has not|hasn.t|never) le(ft|aves) ([1-9]|0\.\d*[1-9])'
      samples: ['the loss is 1.03 at every step', 'nothing is learned']
    - match: '(loss|损失)[^。;]{0,24}(徘徊|不怎么(下?降|变|动)|[没不]怎么[降变动]|来回跳|上下跳|居高不下|(维持|保持|稳定)在 ?([1-9]|0\.[1-9]))|学不起来|训不起来|收敛不(了|佳|好)'
      samples: ['loss 在 4 左右徘徊', '损失不怎么下降']
    - match: '\b(weights|parameters)\b[^.;,]{0,16}((not|n.t|never) (being |get |getting )?(chang|updat)|(stay|remain) (untrained|unchanged|the same))|(权重|参数)[^。,]{0,6}(不更新|没有?更新)|训练?[完后][^。,]{0,4}还是初始值|lora_(B|up)\b[^。;]{0,40}(全是|are|is) (all )?(zero|0(\.0+)?%?($|[^.\d]|\.($|\D)))'
      samples: ['the weights are not updated', '参数一直不更新']
    - match: '(?P<bare>\bloss(es)?\b[^.;,]{0,16}\b(same|frozen|(stay(s|ed)|remain(s|ed))(?P<unless> (finite|fine|normal|ok|low|nan|inf|at 0|0|zero))?|hovered|stall\w*|stagna\w+|saturat\w+|steady|unchang\w+|bounc\w+|jumps around|swings|up and down|(not|n.t|never|cannot) (\w+ ){0,2}(lower|smaller|below|down|budg\w+))\b)'
      samples: ['my training loss is frozen', 'the loss swings up and down']
    - match: '(loss|损失)[^。;,]{0,10}(每[轮次个][^。,]{0,6}一样|一模一样|忽[大高]忽[小低]|振荡|下不了|降不了|没降|不减|一直(在 ?[1-9]|很[高大]))|不学习|(什么|啥)[都也]没学|\b(barely|hardly) (trains|learns)|underfit|欠拟合|\bno (learning|convergence)\b|(unable to|cannot|never) converge'
      samples: ['每轮 loss 一模一样', 'it barely trains']
    - match: '\bloss is (always|constantly|still) (around|about|near) ([1-9]|0\.[1-9])'
      samples: ['the loss is always around 1.1']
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
    - match: '\b(val|valid|validation|eval|evaluation|test|testing|dev)[ _-]?(loss|error)\b[^.;:=]{0,24}\b(grows?|growing|rose|went up|going up|gets? (higher|bigger|larger)|diverges|explodes|shoots)|(worse|poor|bad|low) (on|in) (the |my )?(validation|val|test|unseen|held.out)\b'
      samples: ['the train loss falls while the validation loss grows', 'it is poor on the test set']
    - match: '(验证|评估|测试|\bval(id)?|\beval|\btest|\bdev)集?上?的?[ _]?(loss|损失)[^。;:=]{0,24}(上涨|涨到|在[升涨]|变大|增大|往上|反弹|先降后|不降反|走高)|训练集?和(验证|测试)集?[^。,]{0,6}差[距得太很]'
      samples: ['eval loss 不断上涨', '验证损失先降后升']
    - match: '\btrain\w* (\w+ )?acc\w*\W{1,3}(is |of )?(about |around |~)?(9\d|100)[\d.]*%[^.;]{0,12}(val|test)\w*( acc\w*)?\W{1,3}(is |of )?(only |about |around |~)?[1-7]?\d(\.\d+)?%|\bacc(uracy)?: 0\.9\d* - val_loss: [\d.]+ - val_acc(uracy)?: 0\.[0-7]'
      samples: ['train acc is 97% and val 40%', 'acc: 0.97 - val_loss: 3.1 - val_acc: 0.55']
      near_misses: ['train acc is 97% and val 95%']
    - match: '(accuracy|scores?|results?)[^.;]{0,24}(depend\w*( only)? on|var(y|ies) with|changes? with) (the )?(test |eval\w* )?batch.?size|model\.eval\b[^。]{0,50}(变差|下降|很差|falls|drops|worse)|after (saving and )?(re)?loading[^.;]{0,30}(very different|worse|much lower)|测试时[^。]{0,24}(掉了|变差|下降)'
      samples: ['accuracy depends on the test batch size', '加上 model.eval 之后反而变差']
    - match: '(?P<bare>\b(val|valid|validation|eval|evaluation|test|testing|dev)\w*[ _](loss|error|acc\w*|scores?|set|results?|m?ap)\b[^.;,:=]{0,20}\b(worse|bad|goes up|rises?|huge|terrible)\b)'
      samples: ['training goes well, the validation set is bad']
    - match: '\btrain\w*[ _](loss|error)[^.;]{0,30}\b(but|while|whereas|yet|and)\b (the |my )?\b(val|valid|validation|eval|evaluation|test|testing|dev)[ _](loss|error|one) (\w+ )?(up|ris|grow|increas|climb|does ?n)|(训练|train)集?的?[ _]?(loss|损失)[^。]{0,16}(验证|测试|val|eval|test)集?的?[ _]?(loss|损失)?[^。,]{0,6}([升涨高]|不[降变])'
      samples: ['training loss drops whereas validation loss does not', '训练 loss 在降，验证集的却在涨']
    - match: '(train|训练集?)上?的? ?\S{0,4}[很挺][高好],? ?(但是?)? ?(val|eval|test|验证|测试)[^。,]{0,8}[低差]|\b(val|valid|validation|eval|evaluation|test|testing|dev)[ _]loss is (much |far |way |a lot )?higher than'
      samples: ['train 很高 val 特别低']
bad-output:
  en: The trained model's output is wrong
  zh: 训练好的模型输出不对
  silent: true
  cues:
    - match: 'gibberish|garbage|nonsense|keeps? (repeating|generating)|repeats? (itself|the same)|(never|(not|n.t)) stop(s|ping)?\b(?P<unless> (it|the|this|them)\b)?|black images?|no (detections?|boxes)|detects? nothing|(not|n.t) detect(ing)? (any|the obj|obj|my obj)|(nothing|no \w+) (is|are|gets?) detected|乱码|胡言乱语|复读|重复(输出|生成|回答)|(输出|生成|回答)[^。,]{0,8}重复|停不下来|不停止|自问自答|检测不[到出]|没有(预测|检测)?框|全黑|(预测|推理|识别)[^。,]{0,8}?(不对|为空|(?P<unless2>出现|报)?错误|很差|不一致)'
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
    - match: '(predictions?|results?|outputs?|masks?|answers?)\b[^.;]{0,24}\b(differs?|different|var(y|ies)|changes?) ((on|with|in|at|for) )?((every|each) (run|time|call)|(between|across) (runs|calls)|from run to run)|different \w+ (each|every) time I (predict|run|load)|每次(预测|推理|测试|运行|加载)[^。,]{0,8}(不一样|不同|不一致|在变)|(预测|推理)结果[^。,]{0,4}(随机|每次都?不)'
      samples: ['the predictions differ between runs', '每次预测的结果都不一样']
    - match: '\b(predictions?|outputs?|masks?|labels|inference|detections?)\b[^.;:,]{0,24}\b((seems?|appears?|looks?) (to be )?(\w+ )?(random|permuted|scrambled|wrong)|(is|are) (\w+ ){0,2}(nothing like|way off|unrelated|a flat line|scrambled)|come out as all.zero)|\b(gives?|get|produces?) (\w+ ){0,2}(wrong|scrambled|nonsensical|unrelated|worse) (results|labels|text)|\binference is wrong'
      samples: ['the predictions seem random', 'it gives wrong results']
    - match: '\b(no|without any) (predicted |bounding )(box|bbox)|\b(draws|gets|finds|shows) no (box|objects?|bbox)|\bno predictions? at all|detected 0 instances|(model|detector|weights|\.py)[^.;]{0,40}finds nothing|only (black )?background\b|\bblack (picture|video|frames?|masks?)|class(es)? (is|are) never (found|detected|predicted)'
      samples: ['the picture has no bounding box', 'it predicts only background']
    - match: '一个(预测|检测)框[都也]|没有 ?bbox|少了[好很]多框|漏检|铺满[^。,]{0,16}框|一片(黑|纯色)|(视频|图片?|画面)[都全]?是黑[屏色的]|(音频|合成|wav)[^。,]{0,12}(没有?声音|无声)|(字|文|目标|物体)[都全也]?(识别|认)不(了|出)|出不来结果|(结果|答案)(全|都|大多)是?错|(识别|预测)结果(却|全是)'
      samples: ['图上一个预测框也没有', '合成的音频没有声音']
    - match: '(output|generation|answer|response|reply|it)s? never ends|and never ends|keeps (inventing|talking|(producing|adding) more)|repeats (the|its) (answer|sentence|last)|until max_new_tokens|(conversation with|talk(s|ing) to|interviewing) itself|不停地?(输出|生成|重复)|复述问题|(蹦|跳|编)出[^。,]{0,24}对话|写满上下文'
      samples: ['its reply never ends', '模型不停地输出']
    - match: 'catastrophic.?forget|\b(forgets?|forgot|lost|loses) (all |everything |its |the )(it |original|general|previous|old|abilit)|could do before|(通用|原有|原来|以前|之前|原本)的?(对话)?(能力|功能|知识)[^。,]{0,6}(没了|变[弱差]|下降|丧失|消失|退化|忘)|连(基础|基本|正常)的?[^。,]{0,6}都不|(只会?|都是?)[回答][^。,]{0,2}(训练|微调|精调)(数据|集)|(回答|回的|输出的)[^。,]{0,6}(训练|微调)(数据|集)里'
      samples: ['the model lost its general abilities', '微调后原有能力基本没了']
    - match: '(lora|adapter|fine.?tun\w+)[^.;]{0,60}(makes? no difference to|ha(s|ve) no effect (on|in) )|(exactly what|equals?|identical to) the (base|original) model|微调前后[^。,]{0,6}(一样|没有?(区别|变化))|[跟和与]原(版|始|来的)?模型(几乎|完全)?一样|还是原(始|来的)?模型的|自我认知没|看不出[^。,]{0,4}微调效果'
      samples: ['the outputs are identical to the base model', '微调前后回答一样']
    - match: '(?P<bare>\b(predictions?|outputs?|answers?|responses?|repl(y|ies)|generations?|translations?|masks?|samples|detections?|forecasts?|reconstructions?|captions?)\b[^.;,:]{0,24}\b(wrong|incorrect|bad|poor|terrible|random|junk|blank|empty|black|gr[ae]y|blurry|noise|repeat\w*|repetitive|unrelated|irrelevant|constant|identical|all (zeros?|the same)|cut off|truncated|makes? no sense)\b)'
      samples: ['after training the masks turn out blank', 'the trained model''s answers get repetitive']
    - match: '(?P<bare>(预测|推理|识别|生成|回答|回复|合成|检测|分割)(结果|出来|效果|的)[^。,;]{0,10}([错乱差空黑]|不[对好准行同]|不一[样致]|一样|重复|随机|离谱|模糊|直线|不相[干关]))'
      samples: ['训练完预测出来是乱的', '模型生成的很模糊']
    - match: '\b(generates?|emits?|outputs?|produces?|predicts?) (only )?(random|junk|noise|rubbish|blank|empty)\b|\bpredicts randomly|\bnever detects|\b(runs|goes|carries|rambles) on (and on|until|to the)|know when to stop|(answers|behaves|acts) (exactly |just )?like the base|乱七八糟|乱框|[无不][限断]重复|(回答|生成|输出)(完|结束)[^。,]{0,6}继续|一直输出|检不出|(预测|识别)[^。,]{0,4}[全都]错'
      samples: ['it generates junk', '回答完还会继续编']
    - match: '\bdifferent (predictions?|results?|outputs?|answers?)[^.;,]{0,30}\b((every|each) (time|run)|for the same (image|input))|\bechoes (my|the) (input|prompt|question)|eos.token has no effect|(never|not|n.t) (emits?|generates?|outputs?|produces?) (an |the )?eos|(生成|输出)不[出了] ?eos'
      samples: ['I get different predictions on one image every time', '生成不出 eos']
    - match: '(导出|转换|部署|合并)[^。,]{0,4}后[^。]{0,60}(就错了|不对)|(回答|答的)(根本|并|都)?不是|还是?(回答|说)[^。,]{0,4}(我|自己)是|自我认知都?没变|之间没有空格'
      samples: ['导出后同一张图就错了', '一问还是说自己是原模型']
gradient-zero:
  en: The gradient is 0 or missing
  zh: 梯度为 0 或为空
  silent: true
  shapes: {grad-norm-zero: {}}
  cues:
    - match: '(\bgrad(ients?|s|.norm)?\b|梯度)((?P<unless>\bnot\b|n.t|non-?|不)|[^.。;,:=]){0,15}(zeros?\b|\bnone\b|[为是]\s?[0零])'
      samples: ['all gradients are zero', '梯度为0']
    - match: '\b(zero|vanishing|no) gradients?\b|gradients? vanish|梯度(消失|[为是]空|全[为是]? ?[0零]($|[^.]))|没有梯度'
      samples: ['I get zero gradients in the first layer']
lr-zero:
  en: The learning rate is 0
  zh: 学习率是 0
  silent: true
  shapes: {lr-zero: {}}
  cues:
    - match: '(\blr\b|learning.rate|学习率)((?P<unless>[调设改]|\bset)|[^.。;,:=\d]){0,15}(zero|[为是成]\s?0($|[^.\d])|is 0($|[^.\d]))'
      samples: ['学习率一直是0']
    - match: '(\blr\b|learning.rate|学习率)[^.。;,:=\d]{0,15}((stays|remains|always|drops to|stuck at) (at )?|(降到|变成)了? ?)0(\.0+)?%?($|[^.\d]|\.($|\D))'
      samples: ['the learning rate stays at 0.']
      near_misses: ['lr drops to 0.001']
    - match: '(\blr0?\b|learning.?rates?|base_lr|学习率) (\w+ ){0,2}(is|becomes?|became|goes to|went to|falls to|decays to|reaches|shows( as)?|reads|turns( to)?) (always |exactly )?(zero|0(\.0+)?%?($|[^.\d]|\.($|\D)))|(\blr0?\b|learning.?rates?|base_lr|学习率) ?(一直|始终|直接|很快)?(就?变[为成]?|衰减到|掉到|显示为?|[为是])了? ?0(\.0+)?%?($|[^.\d]|\.($|\D))|(\blr0?\b|learning.?rates?|base_lr|学习率) ?归零'
      samples: ['the lr becomes 0.', '学习率变为 0.0']
      near_misses: ['the lr is 0.01']
    - match: '(\blr0?\b|learning.?rates?|base_lr|学习率) (dropped|fell|decayed|is (logged|shown|printed|reported)|gets set) (to|as) (zero|0(\.0+)?%?($|[^.\d]|\.($|\D)))'
      samples: ['the learning rate dropped to 0 at once']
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
    - match: '\bOOMs\b|\bOOMed\b|out of (gpu|cuda|cpu|video|host|system) (memory|ram)|out of v?ram\b|free v?ram (drops|shrinks)|[显内]存[^。,]{0,6}(变多|变大|越[来占]越|占得越|飙满|吃满|打满|翻倍)|(验证|评估)时[^。,]{0,6}显存'
      samples: ['it runs out of GPU memory', '显存会慢慢变多']
killed:
  en: The process was killed
  zh: 进程被杀掉了
  cues:
    - match: '\bKilled\b|\bSIG(KILL|TERM|HUP|INT|BUS)\b|exit.?code\s?[:=]? ?(-9|137|-15|143|-7)\b|return code = -(9|7|15)\b|signal:? (9|15)\b|exited unexpectedly|KeyboardInterrupt|CANCELLED AT|已杀死|被杀|被kill|kernel (has )?died|Bus error'
      samples: ['Killed', 'exitcode: -9']
    - match: 'SignalException|death signal|被 ?(系统)? ?kill|(进程|训练|程序)[^。,]{0,6}(自动|突然|莫名)(退出|中断|终止|没了|消失)|(dies|exits|quits) (silently|without (an|any) (error|message))|kernel (restarts|crashed|keeps dying)|session crashed|(machine|computer|server|pc) (reboots|shuts (down|off))|自动重启'
      samples: ['训练突然中断，没有任何提示', 'the script exits without any error']
    - match: '\b(process|training|script|job|run|program|python|worker|it) (just|simply|silently|suddenly) (dies|died|exits|exited|quits|terminates|vanishes|disappears)|\b(dies|died|exits|stops|terminates|ends|quits),? (with no|without (a|an|any)) (error|message|traceback|warning)|\bprocess dies\b'
      samples: ['the process just dies', 'it stops with no traceback']
    - match: 'power (cuts|goes) (off|out)|(switches|turns|shuts) (my|the) (desktop|pc|computer|machine) (off|down)|(电脑|机器|服务器|主机)[^。,]{0,4}(重启了|断电|关机)|(进程|程序|训练)(就|直接|自己)+(没了|退出|挂了|挂掉|死掉|结束了)|退出码 ?137'
      samples: ['跑一会儿电脑就自己重启了', '进程直接没了']
    - match: '\b(gets?|got|is|was) terminated\b|(没有?|无|不)(任何)?(报错|提示|错误)[^。,]{0,4}(退出|中断|停了|结束了)|(直接|自己|莫名\S{0,2})(中断|退出|停止|停了)了?,? ?也?(没有?|无|不)(任何)?(报错|提示|错误)'
      samples: ['python gets terminated halfway', '没有任何报错就退出了']
segfault:
  en: The process crashed in native code
  zh: 进程在底层代码里崩溃了
  cues:
    - match: 'Segmentation fault|segfault|\bSIG(SEGV|ILL|ABRT)\b|core dumped|Illegal instruction|0xC0000(005|409|01D)|exit.?code\s?[:=]? ?(-11|139)\b|段错误|核心已转储|非法指令'
      samples: ['Segmentation fault (core dumped)']
    - match: 'access violation|Fatal Python error|-1073741819|3221225477|double free or corruption|free\(\): invalid pointer|吐核|闪退'
      samples: ['Windows fatal exception: access violation']
    - match: '(退出码|exit (code|status)) ?(132|134|139)\b|free\(\): invalid|malloc\(\): |corrupted (size|double-linked)'
      samples: ['退出码 132']
hang:
  en: The job hangs or times out
  zh: 任务卡住或超时
  cues:
    - match: '\bhang(s|ing|ed)?\b(?P<unless> (around|near|about) )?|\bhung\b|\bfreezes\b|deadlock|(training|process|job|program|it) (gets? |got |is )?stuck(?P<unless2> (at|around) (0\.\d|[1-9]\d?\.\d+[ ,.]|chance))?|collective operation timeout|Socket Timeout|Timed out (initializing|waiting)|(?P<unless3>(loss|损失|准确率|精度|acc) ?(一直|就)?)?卡住|卡死|死锁|hang住'
      samples: ['training hangs', '多卡训练卡住']
    - match: '(progress bar|tqdm|training|the log)[^.。;,]{0,12}(stops? (moving|updating|advancing|printing)|(is |gets )?frozen at|stall(s|ed)|froze\b|seizes|(not|n.t) (mov|advanc|progress))|progress bar (just )?stop|stuck (at|on|in) (0 ?%|the first (step|batch|epoch|iteration)|loading|initiali|epoch \d)|(waits?|blocks?) forever|no (further|more) (output|progress)|进度条?[^。,]{0,5}(不动|不走|停)|(程序|训练|进程|日志)就?(一直)?(不动了?|没反应|无响应|停住|卡在)|假死|挂起|(报|就|会|通信|nccl|barrier) ?(超时|time.?out)|(fails?|dies|ends) with a time.?out|times out'
      samples: ['the progress bar stops at 37%', '跑到一半就超时', '进度条不动了']
      near_misses: ['accuracy is stuck at 50%']
    - match: '一直(停|等|卡)在[^。,]{0,30}(没有?(任何)?(输出|反应|日志)|init_process_group|barrier)'
      samples: ['一直停在init_process_group']
    - match: '卡着不动|一直(停|卡)在第|看不到(训练)?进度|(分钟|小时)[^。,]{0,4}(timeout|超时)|\bstays at 0/\d|exactly 30 minutes'
      samples: ['一直停在第一个 step', '每到 30 分钟就 timeout']
    - match: '\b(locks|locked|seizes) up\b|\b(it|training|process|job) blocks (in|at|on|after)\b'
      samples: ['training locks up']
slow:
  en: Training is slow
  zh: 训练很慢
  silent: true
  cues:
    - match: '(very|too|so|extremely|really|is) slow|slower|gpu.{0,3}(util\w*|usage|利用率|使用率)[^.。]{0,20}(low|\b\d%|低)|[很太]慢|特别慢|非常慢|速度慢'
      samples: ['GPU利用率很低', 'training is very slow']
    - match: '(epoch|step|iteration|batch) (\w+ )?takes? (about |over |almost |more than )?([\d.]+ ?(hours?|days?|h\b)|forever|ages|(too|so|very) long)|\bslow(s|ed)? down|slowdown|slow (training|epochs?)|越来越慢|变慢|慢了?[很好]多|巨慢|(一个? ?(epoch|step)|一轮|每轮)[^。,]{0,5}([\d几两]+ ?个?多?(小时|天))|(gpu|显卡) ?(占用率?|利用率|使用率)[^。,]{0,10}([为是到] ?0|忽高忽低|上不去|波动)'
      samples: ['one epoch takes 9 hours', '训练越来越慢']
    - match: '(epoch|step|iteration) takes (\w+ ){0,2}(an?|one|two|several) (day|hour)s?|epoch times? (swing|var|fluctuat|grow|doubl)|(显卡|gpu) ?(吃不满|跑不满|占不满|经常 ?0 ?%)|利用率[^。,\d]{0,6}[12]?\d ?%|(batch|reader)_cost[^。]{0,20}飙'
      samples: ['one epoch takes almost a day', '显卡吃不满']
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
    - match: '\bno gpus? (is |are )?(visible|found|detected|available)|(找不到|检测不到|识别不到) ?cuda|用不上 ?(gpu|显卡)|(全|都)在用 ?cpu|gpu ?(一点|根本|完全)?没(动|在用|被用)|cuda ?环境[^。,]{0,6}未检测到'
      samples: ['no GPU is visible', '就是用不上 GPU']
cuda-error:
  en: A CUDA, cuDNN, cuBLAS or NCCL call failed
  zh: CUDA、cuDNN、cuBLAS 或 NCCL 调用失败
  cues:
    - match: '(cuda|cudnn|cublas|nccl)( runtime)?[ _]?(error|status_)|device-side assert|nccl\w+Error|illegal memory access|Failed to get convolution algorithm|Assertion `[^`]{1,200}` failed'
      samples: ['CUDA error: device-side assert triggered']
    - match: 'NCCL WARN|Cannot re-initialize CUDA|Blas x?S?GEMM launch failed|no kernel image is available|valid cuDNN algorithm|unable to find an engine to execute'
      samples: ['NCCL WARN Connect failed']
    - match: 'CUDA capability sm_\d+ is not compatible|THCudaCheck FAIL|unspecified launch failure|CUBLAS_\w+_ERROR|socketFinalizeAccept|Cannot load cudnn|only supports Ampere GPUs'
      samples: ['THCudaCheck FAIL line=1']
import-error:
  en: An import, an installation or a build failed
  zh: 导入、安装或编译失败
  cues:
    - match: 'ImportError|ModuleNotFoundError|undefined symbol|DLL load failed|cannot open shared object|module .[\w.]+. has no attribute|Failed (building|to build)|Error (building|compiling)|build stopped|(编译|安装)(失败|报错)'
      samples: ["ModuleNotFoundError: No module named 'timm'"]
    - match: 'No module named|cannot import name|Can ?not import|dtype size changed|GLIBC(XX)?_[\d.]+. not found|operator torchvision::\w+ does not exist|Descriptors can ?not (not )?be created|nvcc fatal|(compil(ing|ation)|build(ing)?|pip install|import(ing)?)\b[^.。;:]{0,25}\b(fails|failed|ends in an error)|(导入|import|编译|安装)(?P<unless>权重|模型|数据)?[^。,]{0,12}(报错|失败|出错|不了|不上|不过)|装不上'
      samples: ['No module named timm', '编译的时候报错']
    - match: 'nvcc: (command )?not found|can.t load C\+\+/CUDA extensions|torchvision\W{1,2}nms does not exist'
      samples: ['nvcc: not found']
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
    - match: 'any variant of untagged enum|does not recognize this architecture|could not parse ModelProto|host=.huggingface\.co|but the saved weight has shape|(参数|权重) ?size mismatch|\.(pth?|pkl|ckpt|bin|h5)\W? can.?(no)?t be loaded|keys (do not|don.t) match|(模型|权重)[^。,]{0,3}读不(了|出)'
      samples: ['data did not match any variant of untagged enum', 'the keys don''t match']
    - match: 'adapter(_model\.\w+)?\b[^。;]{0,16}(\b\d{1,3} ?(bytes|kb?)\b|是空的|is empty|almost nothing)|empty adapter|找不到 ?adapter_model|保存的[^。,]{0,20}(是空的|不对)|saved (bin|file|checkpoint|model|adapter) is (only|just|empty)'
      samples: ['adapter_model.bin is only 443 bytes', '保存的权重是空的']
crash:
  en: The run stopped with an error
  zh: 程序报错退出
  cues:
    - match: '[a-z](Error|Exception) ?:|Check failed'
      samples: ['RuntimeError: oops']
    - match: '(?P<unless>(没有?|不|无)任何)?报错|出错|报了?[^。,]{1,20}(错误|的错)|抛出?异常|崩溃|\b(crash(es|ed)|errors out|(throws|raises|gives|gets?|got|getting|with) (an|this|the following) (error|exception))\b|\berror( #\d+)?: |not implemented for .[A-Z]|object has no attribute|Expected [^.]{1,80} but (got|found|received)'
      samples: ['一运行就报错', 'it throws an error on the second batch']
    - match: '(报|提示|抛出)了? ?[''"`]?[a-z][\w.''"]* [\w''"`(]+ [\w''"`(]|\b(raises|throws|fails with|failed with|dies with|aborts with)\b|Cannot feed value of shape|Permission denied|No space left on device'
      samples: ['报 cannot pickle ''module'' object', 'model.fit fails with UNIMPLEMENTED']
    - match: '\b(stack expects each|Can.t pickle|image file is truncated|expected input batch_size|Expected more than 1 value|ran out of data|No such file or directory|Trying to backward through|does not have a padding token)|出现[^。,]{1,50}错误|报[^。,]{0,6}(超出范围|越界)'
      samples: ['image file is truncated', '出现 pickle 的错误']
    - match: '\b(stops|ends|exits|breaks|crashes|quits) with(:| the (error|message)| an? \w*(error|exception)| \W)|\b(training|script|it|cell) (fails|errors)\b(?P<unless> to (give|learn|conv|detect|predict))?|lots of errors|index out of range|must match the size of tensor|address already in use|has not been initialized|No usable temporary directory|freeze_support\(\)|but got targets of size|Input to reshape is a tensor|is (not |in)compatible with|(推理|运行|启动|训练)失败|跑不起来|启动不了'
      samples: ['the run stops with: bad shape', 'list index out of range', '训练启动不了']
    - match: 'codec can.t (de|en)code|has no attribute .\w|cannot be used as input to|(dimensions|shapes|sizes) (do not|don.t) match|找不到文件'
      samples: ['''gbk'' codec can''t decode byte 0xb8', 'the shapes do not match']
