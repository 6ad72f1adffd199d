# What the user can see or check. When cues of several values match, the first value listed wins.
phase:
  name: {en: 'Where it fails', zh: '出错阶段'}
  question: {en: 'At which point does it go wrong?', zh: '问题出在哪个阶段？'}
  offer: [import, loading, training, evaluation, saving]
  values:
    import:
      en: 'On import'
      zh: 'import 时'
      cues:
        - match: '\b(on|when|at|while) import(ing)?\b|import\s?[\w.]*\s?(时|就|的时候)'
          samples: ['import torch就报错']
        - match: '\bimport(ing)? [\w.]+ (fails|gives|raises|crashes|throws)|(导入|一到 ?import) ?[a-z][\w.]* ?(时|就|报|失败)'
          samples: ['import torch fails']
    saving:
      en: 'While saving'
      zh: '保存时'
      cues:
        - match: '(when|while|during|on) sav(e|ing)|保存[^。,]{0,12}(时|的时候)|in (_?save_checkpoint|save_model|save_pretrained)\b'
          samples: ['while saving']
    evaluation:
      en: 'During evaluation'
      zh: '验证或评估时'
      cues:
        - match: '\b(during|in|at) (the )?(validation|evaluation|eval)\b( (?P<unless>set|data|loss|acc|mode|and))?|(验证|评估|eval)\s?(时|的时候|阶段)|in (evaluation_loop|validate|evaluate)\b'
          samples: ['only during validation it fails']
        - match: '一[进到做] ?(eval|验证|评估)|[做跑](验证|评估)就|\b(evaluation|validation) (crashes|fails|hangs|runs out)|(when|while) (evaluating|validating)|as soon as (validation|evaluation)'
          samples: ['一进 eval 就爆', 'it dies when evaluating']
    inference:
      en: 'At inference'
      zh: '推理时'
      cues:
        - match: '(during|at) (inference|generation|prediction)|in inference|(推理|预测)(时|的时候|阶段)'
          samples: ['at inference']
        - match: '只做推理|推理(就|报错|失败)|(when|while) (predicting|generating|running inference)|\binference (fails|crashes)'
          samples: ['推理报错', 'when running inference']
    loading:
      en: 'While loading the model or data'
      zh: '加载模型或数据时'
      cues:
        - match: '(when|while|on) loading|加载[^。,]{0,12}(时|的时候)[^。,]{0,3}(报|出|就|卡|失败|提示|oom)|in (from_pretrained|load_state_dict|load_checkpoint)\b'
          samples: ['while loading the model']
        - match: '\bloading (the |my |a )?(\w+ )?(model|checkpoint|weights|tokenizer) (fails|gives|raises|throws|makes)|(加载|载入|导入) ?[\w.-]{0,20} ?(模型|权重)?时?(失败|报错|出错)|Error\(s\) in loading state_dict'
          samples: ['loading the merged model fails', '加载权重失败']
    training:
      en: 'During training'
      zh: '训练中'
      cues:
        - match: '(?P<unless>(well|fine|good|right) )?(during|while) training|训练(时|的时候|过程中|中)(?P<unless2>间|文|[和与]|只占|[^。,]{0,5}(正常|很高|很好|没问题))?'
          samples: ['during training']
        - match: '\btraining (fails|crashes|stops|dies|hangs)\b|(after|while) training for|一开训|训到(第|一半|中间)|训着训着'
          samples: ['training crashes', '训着训着就报错']
onset:
  name: {en: 'Onset', zh: '出现时间'}
  question: {en: 'When does it first go wrong?', zh: '从什么时候开始出问题？'}
  about: [nan-loss, nan-gradient, nan-output, loss-scale-collapse, loss-diverges, loss-zero, out-of-memory, killed, hang, cuda-error, crash, segfault]
  offer: [first-step, early]
  values:
    first-step:
      en: 'From the very first step'
      zh: '第一步就有'
      cues:
        - match: '((?P<unless>not always|not) )?\b(from|at|in|on|since) the (very )?(first (step|iter\w*|batch|forward)|start|beginning)\b( (?P<unless2>of (the )?(second|each|every|epoch)|it (is|was) (fine|normal)))?|\bimmediately|right (away|from the start)'
          samples: ['NaN from the first step']
        - match: '\b(from|at) (global )?(step|iter\w*|batch)s? [01]\b|\bnan (at|in|on) (almost )?every (step|iter)|(when|as soon as) training (starts|begins)|before any (update|training)'
          samples: ['nan from step 1']
          near_misses: ['from step 1000']
        - match: '(一开始|刚开始|第一个? ?(step|iter|batch|步)|第 ?[01] ?(步|个? ?(step|iter)))((?P<unless>正常|还好)|[^。,]){0,8}就|一上来|从一开始|从第一步|一(训练|运行|启动)就'
          samples: ['一开始就是nan']
        - match: '\b(right at|since) the (start|first step)|\bthe instant training (begins|starts)|\bjust as training starts|一开训|从第 ?[1一] ?个? ?(step|iter|batch)|第一步就'
          samples: ['NaN right at the start', '一开训就崩']
        - match: '\b(very first|initial) loss is (already )?(nan|inf|0\b[^.])|第一[个次条] ?(loss|日志) ?就'
          samples: ['the very first loss is already nan']
        - match: '\bas soon as it starts|\bright from the (start|beginning)|\b(nan|loss (is|stays)( at)? (0\.0|0|zero)) (the whole time|throughout|through all epochs)|(loss|损失) ?从头到尾都?是'
          samples: ['the loss is nan the whole time', 'loss 从头到尾都是 0']
    late:
      en: 'After a long good run'
      zh: '正常训了很久之后'
      cues:
        - match: '(after|for) (about |around |~)?(\d\d+|[3-9]|several|many|some|a few( dozen)?) (epochs|hours|days),? (and )?then|((?P<unless>even|still \w+|stays \w+) )?after (about |around |~)?(\d\d+|[3-9]|several|many|some|a few( dozen)?|\d or \d) (epochs|hours|days)'
          samples: ['after 30 epochs', 'for a few days, then']
        - match: '\b(after|at|around|reach|within) (about |around |step |iteration |a )?(\d{4,}|\d+k)[ -](steps?|iter)|\b(after|at|around) (step|iteration) (\d{4,}|\d+k)|\b(at|in|around|between|from) (the )?(epoch (\d\d+|[3-9])|(\d\d+|[4-9])th epoch)|half.?way|thousands of (steps|iter)'
          samples: ['after 35k steps', 'around the 6th epoch']
          near_misses: ['at 1024 pixels']
        - match: '([3-9]|\d\d+|[十几]多?) ?多?个? ?(epoch|轮)[^。,]{0,4}(后|时|左右)|[跑训练]了?[二三四五几]?十[多几]?个? ?(epoch|轮)|(\d{4,}|几[千万]|\d ?[wk万]) ?多?个? ?(步|次|step|iter)[^。,]{0,6}(后|时|左右)|step \d{4,} ?之?后|一段时间|后期|中途|到一半'
          samples: ['已经跑了二十多个epoch', '大约 1w steps 之后']
          near_misses: ['已经 5 个 epoch 了']
        - match: '\bfirst (few |two |several )?(days|hours|\d\d+ epochs) (were|are|was|went|ran) (all )?(fine|normal|ok|well)|(well|fine|normally) for (a few|several|\d\d+|many|two|three) (days|hours|epochs)|after (a )?long training|前[几两三]天[^。,]{0,4}(正常|没问题)|[到在]第 ?(\d\d+|[4-9]) ?个? ?(epoch|轮)|[训跑]练?了?[几两三](天|个?小时)之?后'
          samples: ['the first days were normal', '到第 40 轮变 nan']
        - match: '(well|fine|normal(ly)?|ok) for the first (\d\d+|[3-9]|several|few) (epochs|hours|days)|前面?(几十|十几|\d\d+) ?个? ?(epoch|轮)[^。,]{0,3}(正常|没问题)'
          samples: ['it trained fine for the first 20 epochs', '前面几十个epoch都是正常的']
        - match: '\b(after|from|between) epochs? (\d\d+|[4-9])\b|\b(got|ran) to (step|iteration) \d{4,}|\bof the (\d\d+|[4-9])th epoch|for a few thousand (steps|iter)|训练?了十几个?小时'
          samples: ['NaN after epoch 50']
    early:
      en: 'Within the first epoch or few hundred steps'
      zh: '第一个 epoch 或几百步以内'
      cues:
        - match: 'after (about |only |just )?(a few|several|some|a couple of|\d{1,3}|one|two) (steps?|iter\w*|batch\w*)|(first|second|1st) epoch|second (step|iter|batch)|(几|几十|几百|\b\d{1,3})\s?个?\s?(步|次|step|iter|batch)[^。,]{0,6}(后|就)|第[一二12]个?\s?(epoch|轮)|第二个?\s?(step|步|iter|batch)|Saving checkpoints for 0 into'
          samples: ['after a few steps', '几十步后就nan']
        - match: 'after (about )?\d{1,3} (to|or) \d{1,3} (steps|iter)|(after|for) (a few hundred|tens of|some hundred|a few dozen) (steps|iter|images|batches)|\bat (iteration|step) ([2-9]|\d{2,3})\b|in the first (few )?(iterations|steps)|early in train|very soon|没多久|很快就|第 ?\d{2,3} ?个? ?(iter|step|步)|前 ?\d{1,3} ?步'
          samples: ['after 50 to 70 iterations', '训练没多久']
        - match: '\bafter (2|two) epochs|\bwithin (the first )?\d{1,3} (steps|iterations)|\bwithin a few (steps|iterations)|\b\d{1,3} (steps|iterations) (in\b|into)|between (step|iteration)s? \d{1,3} and \d{1,3}\b|[跑训]练?了 ?\d{1,3} ?个? ?(step|iter|步)|几个批次后'
          samples: ['within a few steps', '跑了 20 个 step']
        - match: '\bfirst (few|couple of|\d{1,3}) (steps|iterations|batches) (are|were|look) (fine|normal|ok)|前面?(几|几十|几百)个? ?(步|step|iter|batch)[^。,]{0,3}(正常|没问题)|只有第一步[^。,]{0,6}正常'
          samples: ['the first few steps are fine', '前几步是正常的']
        - match: '\b(a few|several) (iterations|steps|batches) (in\b|into)|\bfrom (step|iteration) ([2-9]|\d{2,3})\b|\bat step ([2-9]|\d{2,3})\b|\bafter one (training )?epoch|迭代几次后|\bfor the first \d{1,3} (iterations|steps)'
          samples: ['a few iterations in', 'nan from step 19 on']
course:
  name: {en: 'Course', zh: '变化过程'}
  question: {en: 'What does the loss do just before it breaks?', zh: '出问题之前 loss 是怎么变的？'}
  about: [nan-loss, nan-gradient, nan-output, loss-scale-collapse, loss-diverges, loss-zero]
  offer: [sudden]
  values:
    gradual:
      en: 'It grows first'
      zh: '先越涨越大'
      cues:
        - match: '\b(increas(es|ed|ing)|grow(s|ing)|grew|ris(es|ing)|climb\w*|explod(es|ed)|blows up|larger and larger|bigger and bigger)\b((?P<unless>batch|learning|\blr\b|sudden|until then)|[^.。]){0,40}\b(nan|inf)\b'
          samples: ['grows and then becomes nan']
          near_misses: ['summariser, I get a NAN loss']
        - match: '(越来越大|变大|增大|上升|飙升|爆炸|暴涨|先涨)((?P<unless>batch|学习率|还是|突然)|[^。]){0,20}(nan|inf)\b'
          samples: ['loss 先变大然后 nan']
    intermittent:
      en: 'It comes and goes'
      zh: '时有时无'
      cues:
        - match: '(sometimes|occasional\w*|intermittent\w*|now and then|some (steps|batches))[^.。]{0,30}\b(nan|inf)\b|\b(nan|inf)\b[^.。]{0,20}(sometimes|occasionally|now and then)|(偶尔|有时候?|时不时|间歇)[^。]{0,15}(nan|inf)\b|时有时无'
          samples: ['偶尔出现nan']
        - match: '\b(sporadic\w*|often see|some losses|every \d+ steps)\b[^.]{0,30}\b(nan|inf)\b|\bnan for (some|a few) (steps|batches)|(频繁|经常)(出现|是) ?nan|下一[条步]又(恢复|正常)'
          samples: ['some losses come back as NaN']
        - match: '\b(nan|inf)\b[^.;]{0,40}(then (normal|fine) again|then recovers|from time to time|once in a while)|\b(nan|inf)\b[^。;]{0,12}又(恢复|正常)'
          samples: ['NaN for a batch and then normal again']
        - match: '\b(nan|inf)\b (at|in|on|for) (some|a few|certain) (training )?(steps|batches|iterations)|\b(often|frequently) (shows|prints|logs)[^.;]{0,20}\b(nan|inf)\b'
          samples: ['the loss is nan at some training steps']
    sudden:
      en: 'Normal, then broken in one step'
      zh: '一直正常，突然就坏了'
      cues:
        - match: 'sudden|abrupt|out of nowhere|突然|忽然'
          samples: ['suddenly NaN']
        - match: '(with no|without any) warning(,| and|$|\.)|一下子?(变|掉|跳)|\ball is (normal|fine) until'
          samples: ['loss 一下变成 0']
        - match: '\b(fine|normal) for [^.;]{1,30},? (and )?then[^.;]{0,24}\bnan\b|until then[^.;]{0,40}(normal|fine)'
          samples: ['it is fine for some steps, then the loss is nan']
first-broken:
  name: {en: 'What breaks first', zh: '最先出问题的量'}
  question: {en: 'What turns NaN first?', zh: '最先变成 NaN 的是哪一项？'}
  how: {en: 'Print each term of the loss and the gradient norm on every step.', zh: '每一步把各项 loss 和梯度范数都打印出来。'}
  about: [nan-loss, nan-gradient, nan-output, loss-scale-collapse, loss-diverges, loss-zero]
  values:
    gradient:
      en: 'The gradient; the loss is still finite'
      zh: '梯度（loss 还正常）'
      cues:
        - match: 'loss is (still )?(fine|finite|normal|ok)[^.。]{0,30}grad|(loss|forward|前向)\s?(是|都)?正常[^。]{0,15}(梯度|grad|反向)|Backward\w*.? returned nan'
          samples: ['loss is finite but the gradient is nan']
        - match: 'grad\w* (norm )?(is|are|goes) nan[^.]{0,25}(while|although|but) the (forward )?(loss|value)|loss (looks|stays) (normal|finite|healthy)[^.]{0,40}grad|nans? (only )?in the backward|(前向没问题|loss ?值正常)[^。]{0,15}(反传|反向|梯度)'
          samples: ['grad_norm is NaN while the loss is normal']
        - match: 'grad.?norm\W{1,3}(is |[\d.]+ \()?(nan|inf)\b[^.;]{0,12}(while|but|although|yet) (the )?loss (is|looks|stays|seems) (still )?(fine|normal|ok|finite)|\bloss: \d+\.\d*[1-9]\d*,? grad_norm: (nan|inf)\b|(梯度|grad.?norm)[^。,]{0,6}(nan|inf)\b,? ?但?是? ?loss ?是?(正常|没问题)'
          samples: ['grad_norm (inf) while the loss is fine', 'loss: 2.51 grad_norm: nan']
        - match: 'found NaN in local grad norm|\bgrad\w* of [^;]{0,70}is nan although'
          samples: ['found NaN in local grad norm for bucket #0']
    box-term:
      en: 'The box regression term'
      zh: '框回归那一项'
      cues:
        - match: 'only (the )?(\w*box\w*|loc\w*|reg\w*)[ _]?(loss)? (is|becomes|goes)|只有\s?\w*(box|loc|reg|回归)'
          samples: ['only the bbox loss is nan']
        - match: '((?P<unless>(cls|class\w*|obj)[ _]loss(,| and)) )?\b(\w*(box|_loc|_reg|l1)_?loss|loss_\w*(box|loc|reg)\w*|(b?box|regression|localization) loss) (is|are|becomes|goes|变成|是|为|出现) ?(always |inf or )?(nan|inf)\b'
          samples: ['the rpn box loss is nan', 'loss_rcnn_bbox is Nan']
        - match: 'cls_loss: ?\d[\d.]*,? (reg|b?box)_loss: ?(nan|inf)\b'
          samples: ['cls_loss:0.91 reg_loss:nan']
    other-term:
      en: 'One other term of the loss'
      zh: 'loss 里的其他某一项'
      cues:
        - match: 'only (the |one )?\w+[ _](loss|term) (is|becomes|goes)|只有\s?\w+\s?(loss|损失)'
          samples: ['only the kl loss is nan']
        - match: '\b(hm|id|kl|kd|kpt|mask|dice|aux|ctc|label|cls)[ _]loss\W? ?(is|are|becomes?|goes|变成|是|为|出现) ?(nan|inf)\b'
          samples: ['id_loss becomes NaN']
    everything:
      en: 'Everything at once'
      zh: '全部同时'
      cues:
        - match: 'all (the )?loss(es| terms) (are|become|go)|所有的?\s?(loss|损失)'
          samples: ['all losses are nan']
        - match: '\b(every loss( term)?|all (of )?my losses) (is|are|becomes?|goes|turns?) nan|(各项|几个|三个) ?(loss|损失)[^。,]{0,3}[都全][是变]成? ?nan'
          samples: ['every loss is nan']
same-batch:
  name: {en: 'Same batch each time', zh: '每次都是同一个 batch'}
  question: {en: 'Does it always break on the same batch?', zh: '每次都是在同一个 batch 上出问题吗？'}
  how: {en: 'Fix the data order, change the model''s seed, and note the step.', zh: '固定数据顺序、换一个模型种子，看出错的 step 变不变。'}
  about: [nan-loss, nan-gradient, nan-output, loss-scale-collapse, loss-diverges, loss-zero, cuda-error, crash]
  values:
    yes:
      en: 'Yes'
      zh: '是'
      cues:
        - match: '(always|every time|exactly)[^.。]{0,20}same (step|batch|iter|sample|image)|(specific|particular|certain) (batch|sample|image)|(每次|总是|都是?)[^。,]{0,8}(同一|固定|相同)的?个?\s?(step|batch|位置|步|iter)|某[一几些][张条个](图|样本|数据)'
          samples: ['always at the same step']
        - match: '\balways (happens |fails |breaks |crashes |dies )?at (step|iteration|batch) \d|(每次都?|都)是?在?第 ?\d+ ?个? ?(batch|step|iter|步)|固定的?步数'
          samples: ['it always happens at step 1061', '每次都是第 88 个 batch']
    no:
      en: 'No, it varies'
      zh: '不是，位置不固定'
      cues:
        - match: '(random|different) (steps?|points?|iterations?)|位置不固定|随机出现'
          samples: ['at random steps']
        - match: '\b(different|random) (epoch|moment|batch|place|time) (each|every|in each)|(位置|时间|步数|step|epoch) ?(都|也)?(不一样|不固定|不同|是随机)'
          samples: ['at a different epoch each run', '每次出错的位置都不一样']
loss-trend:
  name: {en: 'Training loss', zh: '训练 loss'}
  question: {en: 'Does the training loss fall?', zh: '训练 loss 在下降吗？'}
  about: [loss-flat, accuracy-zero, accuracy-stuck, validation-worse, bad-output, loss-negative, gradient-zero]
  yes: falls
  no: flat
  values:
    flat:
      en: 'No, it is flat'
      zh: '不降'
      cues:
        - match: 'loss[^.。;,]{0,15}((not|n.t|never) (\w+ )?(decreas|drop|fall|chang|go(es|ing)? down)|stuck|constant)|(?P<unless>(cv|val|eval|验证集?) ?)?(loss|损失)[^。;,]{0,8}(不下?降|降不下|不变|不动|没有?(下降|变化))'
          samples: ['loss doesn''t decrease']
        - match: '\bloss (\w+ ){0,2}((hangs|hovers|sits|sat|sticks|stays) (at|around|near) (about )?([1-9]|0\.[1-9])([\d.]* (?P<unless>acc))?|(hardly|barely) (chang|mov|decreas)|(does ?n.t|won.t) come down)|(loss|损失)[^。;,]{0,14}(徘徊|不怎么下?降|几乎不变|不收敛)'
          samples: ['the loss stays around 7', 'loss 一直不怎么下降']
        - match: '\bloss (will not|won.t|never) (go|get|drop)s? below|\bloss has not left [1-9]|(loss|损失)[^。;,]{0,12}(停|卡)在 ?\d'
          samples: ['the loss will not go below 0.7', 'loss 停在 2.3']
    rises:
      en: 'It rises'
      zh: '在上升'
      cues:
        - match: '(?P<unless>(val|eval|test)\w*[ _])?\bloss (keeps (on )?(increasing|rising|growing|going up)|goes up|increases)|(?P<unless2>(val|eval|test)\w*[ _]|(验证|评估|测试)集?的? ?)?(loss|损失) ?(越来越[大高]|不降反[升增]|一直上[升涨])'
          samples: ['the loss keeps rising', 'loss 不降反升']
    falls:
      en: 'Yes'
      zh: '在降'
      cues:
        - match: 'loss (is |was |keeps |does |has )?(\w+ly )?(declin|decreas|drop|fall|go(es|ing)? down|converg|looks (fine|normal|good))|(loss|损失)[^。;,不没]{0,8}(下降|在降|一直降|收敛|降到|很低|正常)'
          samples: ['loss正常下降']
        - match: '\btrain\w* loss (looks|is) (very |really )?(good|low|fine)|\bloss\b[^.;,]{0,12}\band (falling|decreasing)|(loss|损失)[^。;,不没]{0,6}(往下[走掉降]|骤降)'
          samples: ['my training loss looks very good', 'loss 在往下走']
predictions:
  name: {en: 'Predictions', zh: '预测结果'}
  question: {en: 'What do the predictions look like?', zh: '把预测结果打出来看，是什么样的？'}
  how: {en: 'Print or draw the output for five training samples.', zh: '挑五条训练样本，把输出打印或画出来。'}
  about: [loss-flat, accuracy-zero, accuracy-stuck, validation-worse, bad-output, loss-negative, gradient-zero]
  offer: [fine]
  values:
    constant:
      en: 'The same for every input'
      zh: '不管输入什么都一样'
      cues:
        - match: '(always|only) (predict|output)s? (the )?(same|one|class|0|1|zero)|same (output|prediction|class)s? (for|regardless)|(predictions|outputs) are (all )?(the same|identical)|(预测|输出|结果)[^。,]{0,10}(同一|都一样|都相同|完全一样)'
          samples: ['always predicts the same class']
        - match: 'predicts? (just|only) (one|a single) class|predicts? (\S+ ){1,4}for every\w+|predicts a constant|(generates|gives|outputs) the same \w+ for (all|every|any)|全都?(判|预测)[成为]|预测(标签|结果)?全是 ?[O01]\b|结果都相同|趋于常数'
          samples: ['it generates the same summary for all articles', '预测标签全是 O']
        - match: 'predicts? one constant|(labels|classifies) everything as|\b(says|answers) \S+ for (almost )?everything|(识别|判|分)成同一|每张图的结果都一样'
          samples: ['it labels everything as cat']
        - match: '\bsame (output|prediction|answer|result)s? (whatever|no matter)|不管输入什么[^。,]{0,6}都(一样|相同)'
          samples: ['the same output whatever the input']
    empty:
      en: 'Empty'
      zh: '是空的'
      cues:
        - match: 'no (detections?|boxes|predictions)|detects? nothing|empty (predictions?|results?|output)|results of the whole dataset is empty|检测不[到出]|没有(任何)?(预测|检测)?框|(结果|输出)[都全]?[为是]空'
          samples: ['no detections']
        - match: '(detects|places|draws|finds) no (text|obj|bound|box)|nothing (is |gets )?detected|(not|n.t) detect any|nothing but background|(predictions?|outputs?|masks?|images) (is|are) (all |also )?(empty|blank|black)|pred_num = 0\b'
          samples: ['the checkpoint detects no text']
        - match: '一个框[都也]|没有(显示)?任何(预测|检测|分类结果)|不出框|(预测|结果|输出)(永远|一直|也|基本)?[都全]?[为是] ?(空|blank|背景)|(输出|预测|结果)全黑'
          samples: ['一个框都不显示', '预测也是空的']
        - match: '(预测|推理|识别)[^。,]{0,3}(没有?|不出|无)(任何)?(结果|输出)|\b(predicts|outputs|generates) nothing'
          samples: ['预测没有结果']
        - match: '一个(预测|检测)框[都也]|没有 ?bbox|\bno (predicted|bounding) box|\bdraws no box|detected 0 instances|only (black )?background\b|一片黑'
          samples: ['图上一个预测框也没有']
    garbage:
      en: 'Nonsense'
      zh: '乱七八糟'
      cues:
        - match: 'gibberish|garbage|nonsense|乱码|胡言乱语'
          samples: ['gibberish']
        - match: '(全|都)是(感叹号|噪[声音点]|错的)|杂音|(pure|complete|full of) noise|!{10}|garbled|incoherent'
          samples: ['输出都是感叹号']
    fine:
      en: 'Mostly right'
      zh: '基本是对的'
      cues:
        - match: '\b(predictions?|detections?|predicted \w+|outputs)( on \w+)? (look|seem|are|is)s? ((?P<unless>not|never)|\w+ly|all|quite)? ?(fine|good|correct|right|ok|reasonable)\b|detects (\w+ ){0,2}(well|correctly|fine)'
          samples: ['the detections look fine', 'the predicted boxes look right']
        - match: '(?P<unless2>(原版|原代码|作者|官方)[^。;]{0,30})?(预测|推理|检测|识别|可视化|infer ?看)的?(结果|效果)?((?P<unless>就|才)|[^。,不]){0,5}(正常|正确|不错|挺好|是对的|没问题|还可以)|框[都也]?([挺很]准|是对的)|能(正确)?(框出|出框)|预测对的'
          samples: ['画出来的框挺准']
        - match: '框还?是?(挺|很|比较)准|\b(demo|detect|predict)\.py looks (normal|fine|good)'
          samples: ['检测框还是挺准的']
train-set-score:
  name: {en: 'Score on the training set', zh: '训练集上的指标'}
  question: {en: 'Run the evaluation on the training set. Is the score good there?', zh: '直接在训练集上跑一遍评估，指标正常吗？'}
  about: [loss-flat, accuracy-zero, accuracy-stuck, validation-worse, bad-output, loss-negative, gradient-zero]
  yes: good
  no: bad
  values:
    bad:
      en: 'No, poor there too'
      zh: '也很差'
      cues:
        - match: 'even on the train\w* (set|data|images)|训练集[^。,]{0,10}也[^。,]{0,6}(0|差|低|不)'
          samples: ['even on the training set']
        - match: 'on the train\w* set,? [\w ]{0,12}(still|also) (0|zero|bad|low)|both (the )?(test and train|train\w* and (the )?test)\w* (set|data) is (very )?(low|bad)'
          samples: ['Testing on the train set, it is still 0']
        - match: 'even (when I pass|with) the training (images|data|set)|(拿|挑|用)训练(数据|图片?|集)[^。,]{0,6}测[^。,]{0,3}也(不对|不行|很差)'
          samples: ['拿训练图去测也不对']
        - match: 'on the training (images|set|data),? it is (just as|also|equally) (bad|poor|low|wrong)'
          samples: ['on the training images it is just as bad']
        - match: '拿训练(数据|集)[^。]{0,4},? ?[^。,]{0,4}也[^。,]{0,4}不(一致|对)'
          samples: ['拿训练数据去问,回答也不对']
    good:
      en: 'Yes'
      zh: '正常'
      cues:
        - match: 'train\w* acc\w* (is |reaches |goes to )?(about |over )?(high|good|fine|9\d|100|0\.9)|训练集?[^。,验测]{0,10}(很高|9\d(\.\d+)?%|0\.9\d|100%)'
          samples: ['training accuracy is 99%']
        - match: 'train\w* acc\w* (is |looks? )(very high|fine)|训练集? ?(上的)?(acc|准确率) ?(=|快?到了?) ?1(\.0+)?($|[^\d.])'
          samples: ['training accuracy is very high', '训练 acc=1.0']
        - match: '训练集上?(测|评估|预测)?(是|都|效果)?(好的|很好|正常|没问题)|\b(fine|good|perfect) on the training (set|data|images)'
          samples: ['训练集上测是好的']
        - match: '\b(evaluat\w+|test\w*) on the train\w* set gives (over |about )?(9\d|100)|train\w* (and validation )?accuracy (looks?|is) (fine|okay|ok|near 1)'
          samples: ['training accuracy is okay']
weights-change:
  name: {en: 'Weights change', zh: '权重有更新'}
  question: {en: 'Do the weights change after a step?', zh: '走一步之后权重变了吗？'}
  how: {en: 'Print `sum(p.double().sum() for p in model.parameters())` before and after a step.', zh: '在 step 前后各打印一次 `sum(p.double().sum() for p in model.parameters())`。'}
  about: [loss-flat, accuracy-zero, accuracy-stuck, validation-worse, bad-output, loss-negative, gradient-zero]
  values:
    no:
      en: 'No'
      zh: '没变'
      cues:
        - match: '(weights|param\w*) (\w+ )?(not|n.t|never) (being |get )?(chang|updat)|(weights|param\w*) (stay|remain|are) (the same|identical|unchanged)|(权重|参数)[^。,]{0,5}(没有?|不)(变|更新)'
          samples: ['weights do not change']
        - match: '(weights|parameters) (stay|remain) untrained|训练?[完后][^。,]{0,4}(还|仍)是初始值|lora_B\b[^。;]{0,40}(全是|are|is) (all )?(zero|0(\.0+)?%?($|[^.\d]|\.($|\D)))'
          samples: ['训完还是初始值']
    yes:
      en: 'Yes'
      zh: '变了'
      cues:
        - match: '(weights|param\w*) (do change|are (chang|updat))|(权重|参数)[有在](变|更新)'
          samples: ['the weights do change']
memory-trend:
  name: {en: 'Memory use', zh: '显存或内存占用'}
  question: {en: 'Does memory use grow from step to step?', zh: '显存或内存是一步步往上涨的吗？'}
  how: {en: 'Watch `nvidia-smi -l 5` and `free -h` for a few minutes.', zh: '用 `nvidia-smi -l 5` 和 `free -h` 盯几分钟。'}
  about: [out-of-memory, killed, slow]
  yes: grows
  no: constant
  values:
    grows:
      en: 'Yes, it keeps growing'
      zh: '是，一直涨'
      cues:
        - match: '(memory|\bv?ram\b)[^.。]{0,25}(grow|increas|climb|creep|leak|ris(es|ing))|[显内]存[^。,]{0,10}(涨|增[加长大]|上升|越来越|泄[漏露])'
          samples: ['显存一直涨']
        - match: '[显内]存[^。,]{0,6}(变多|占得越|越占越|一路飙)|free v?ram (drops|shrinks)'
          samples: ['显存慢慢变多']
        - match: '(memory|\bv?ram\b)( use| usage)? (goes|keeps going|went) up'
          samples: ['memory goes up every epoch']
    constant:
      en: 'No, it is level or fails at once'
      zh: '不是，很平稳或一上来就爆'
      cues:
        - match: 'memory[^.。]{0,15}(stable|constant|flat)|[显内]存[^。,]{0,6}(稳定|平稳)'
          samples: ['memory is stable']
gpu-free:
  name: {en: 'GPU free beforehand', zh: '启动前显卡空闲'}
  question: {en: 'Is the GPU empty before you start?', zh: '启动之前显卡是空的吗？'}
  how: {en: '`nvidia-smi`', zh: '`nvidia-smi`'}
  about: [out-of-memory, cuda-error]
  values:
    no:
      en: 'No, something holds memory'
      zh: '不是，有进程占着'
      cues:
        - match: '(?P<unless>whether there is any )?(another|other|zombie|old) (process|job|program|user)\w*[^.。]{0,30}(gpu|memory|card|running)|(别人|其他人?|别的|残留)的?(进程|程序|任务)|被占用'
          samples: ['another process holds the GPU']
        - match: '进程[^。,]{0,3}占着(显存|卡)'
          samples: ['有个进程占着显存']
    yes:
      en: 'Yes'
      zh: '是空的'
      cues:
        - match: '(no other|nothing else)[^.。]{0,20}(process|running)|gpu is (empty|free|idle)|(显卡|gpu)是?(空的|空闲)'
          samples: ['the GPU is idle']
        - match: '没[开跑有](别的|其他)(程序|进程|任务)'
          samples: ['没开别的程序']
        - match: 'nvidia-smi shows (0 ?mi?b|no process|nothing)'
          samples: ['nvidia-smi shows no processes']
inputs-finite:
  name: {en: 'Inputs are finite', zh: '输入里没有 NaN'}
  question: {en: 'Are all inputs and targets finite?', zh: '输入和标签都是有限值吗（没有 NaN、Inf）？'}
  how: {en: '`assert torch.isfinite(x).all() and torch.isfinite(y).all()` on every batch.', zh: '每个 batch 加一句 `assert torch.isfinite(x).all() and torch.isfinite(y).all()`。'}
  about: [nan-loss, nan-gradient, nan-output, loss-scale-collapse, loss-diverges, loss-zero]
  values:
    yes:
      en: 'Yes, I checked'
      zh: '是，查过了'
      cues:
        - match: 'no (nans?|inf\w*|missing values|null)[^.。]{0,20}(in (the |my )?(\w+ )?(data|input|label|feature))|(data\w*|inputs?)[^.。]{0,20}(no|(not|n.t) (have|contain)( any)?) (nan|inf|missing)|(inputs?|data) (is|are) (all )?(finite|clean)|(数据|输入)[^。]{0,12}(没有?|不含|不存在|无)\s?(nan|inf|空值|异常|缺失|问题)'
          samples: ['no NaN in the data', '数据里没有nan']
        - match: '(checked|verified) (the |my )?(data|inputs?) for (nan|inf)|isnan[^.。]{0,30}(is|returns|gives|是|为) ?(false|0\b)|isfinite[^.。]{0,30}(is|returns|是|为) ?true'
          samples: ['I checked the data for NaN']
    no:
      en: 'No, some are NaN or Inf'
      zh: '不是，里面有 NaN 或 Inf'
      cues:
        - match: '(data\w*|inputs?|features?|targets?|labels?|columns?) (\w+ )?(has|have|had|contain\w*) (some |a few )?(nans?|inf|missing values)\b[^,]|(nans?|missing values) in (the |my )(\w+ )?(data|input|label|feature)|(数据|输入|特征|标签)[^。,没不]{0,6}(有|含|存在)[^。,]{0,3}(nan|inf|空值|缺失值)'
          samples: ['my data has some nan values']
          near_misses: ['Input contains NaN, infinity']
        - match: 'isnan\(\w+\)\.(sum|any)\(\)[^.。\d]{0,10}(true|[1-9])|(特征|数据)文件里有 ?(nan|inf)'
          samples: ['np.isnan(X).sum() 打出来是 37']
        - match: '\b(input|data|target)[\w ]{0,24} (has|contains) (inf|nans?) in (its|the|one|some)\b'
          samples: ['the input tensor has inf in one column']
inputs-scaled:
  name: {en: 'Inputs are scaled', zh: '输入已归一化'}
  question: {en: 'Are inputs and targets scaled to about ±1?', zh: '输入和回归目标归一化到 ±1 左右了吗？'}
  how: {en: 'Print `x.min(), x.max()` of one batch.', zh: '打印一个 batch 的 `x.min(), x.max()`。'}
  about: [nan-loss, nan-gradient, nan-output, loss-scale-collapse, loss-diverges, loss-zero, loss-flat, accuracy-zero, accuracy-stuck, validation-worse, bad-output, loss-negative, gradient-zero]
  values:
    no:
      en: 'No'
      zh: '没有'
      cues:
        - match: '(not|n.t|never|without) (been )?(normali[sz]|standardi[sz]|scal(e|ed|ing) (the |my )?(data|input))|un-?normali[sz]ed|raw pixel|(没有?|未)(做|进行)?(归一化|标准化)'
          samples: ['I did not normalize']
        - match: '\b(pixels|inputs|features|targets)\b[^.;]{0,30}\bin \[-?\d+, ?\d{3,}\]|\b(pixels|inputs|features|targets) (range|go) (from \S+ |up )to \d{3,}'
          samples: ['my features go up to 50000']
    yes:
      en: 'Yes'
      zh: '是'
      cues:
        - match: '(data|inputs?|images?|features?) (is|are|was|were) (already )?(normali[sz]ed|standardi[sz]ed|scaled)|I (have )?(normali[sz]ed|standardi[sz]ed)|(/|divided by |除以)\s?255|(已经?|做了|做过)(归一化|标准化)|(归一化|标准化)[了过]'
          samples: ['像素也除以255了']
labels-in-range:
  name: {en: 'Labels are in range', zh: '标签在范围内'}
  question: {en: 'Do all labels lie between 0 and the number of classes minus 1?', zh: '所有标签都在 0 到类别数减 1 之间吗？'}
  how: {en: 'Print `y.min(), y.max()` over the whole set.', zh: '在整个数据集上打印 `y.min(), y.max()`。'}
  about: [nan-loss, nan-gradient, nan-output, loss-scale-collapse, loss-diverges, loss-zero, loss-flat, accuracy-zero, accuracy-stuck, validation-worse, bad-output, loss-negative, gradient-zero, cuda-error, crash]
  values:
    no:
      en: 'No'
      zh: '不是'
      cues:
        - match: 'labels? (\w+ )?(start|begin)s? (at|from|with) 1\b|(labels?|masks?)[^.。]{0,25}(0 and 255|out of range)|(标签|label|类别)[^。,]{0,6}从\s?1\s?开始|(标签|mask)[^。,]{0,10}0\s?[和与、,]\s?255'
          samples: ['labels start at 1']
        - match: '\blabels?[^.;]{0,16}\(0.255\)|mask ?的?像素值?是[^。,]{0,8}(颜色|255)|\b(labels?|targets?) (have|has|contains?|includes?) (a |some )?(-1|255)\b'
          samples: ['my labels contain 255']
        - match: '\blabels (are|run|go|range) (from )?1 ?(to|-|\.\.) ?\d'
          samples: ['my labels are 1 to 10']
    yes:
      en: 'Yes'
      zh: '是'
      cues:
        - match: 'labels? (are|is) (all )?(in|within) (the )?(valid |correct )?range|(标签|label)[^。,]{0,6}(都在范围|没有?越界|从\s?0\s?开始)'
          samples: ['labels are in range']
annotations:
  name: {en: 'Annotations', zh: '标注'}
  question: {en: 'Draw or print a few samples as the loader gives them. How do the labels look?', zh: '把 dataloader 吐出的几条样本画出来或打印出来，标注对吗？'}
  about: [nan-loss, nan-gradient, nan-output, loss-scale-collapse, loss-diverges, loss-zero, loss-flat, accuracy-zero, accuracy-stuck, validation-worse, bad-output, loss-negative, gradient-zero]
  yes: fine
  no: wrong
  values:
    empty:
      en: 'There are none'
      zh: '是空的'
      cues:
        - match: 'no labels found|\b0 (labels|annotations|instances)|(labels?|annotations?) (are|is|were) (all )?empty|(标注|标签)[^。,]{0,4}[为是]空'
          samples: ['No labels found']
    wrong:
      en: 'Wrong or out of place'
      zh: '不对或有错位'
      cues:
        - match: '(labels?|annotations?|boxes) (are|is|were|was|look) (wrong|incorrect|off|shifted|invalid)|(标注|标签)[^。,没]{0,4}(有问题|有误|错了|不对|错位)'
          samples: ['the boxes are wrong']
        - match: '\b[xy]min (is )?(\w+ )?(larger|greater|bigger) than [xy]max|[xy]min ?(大于|>) ?[xy]max|\b(boxes|annotations) (have|with) (zero|negative) (width|height|area)|(标注|框)[^。,]{0,4}(超出|越过)(了?图[像片])?边界'
          samples: ['xmin is sometimes larger than xmax']
    fine:
      en: 'Right'
      zh: '是对的'
      cues:
        - match: '(labels?|annotations?|boxes) (are|is|look|seem)s? (all )?(fine|correct|right|ok|good)|(checked|verified|visuali[sz]ed) (the |my |all )*(labels|annotations|boxes)|(标注|标签|图片)[^。,]{0,8}(没有?问题|正常|正确|是对的)'
          samples: ['标注检查过没问题']
        - match: '(ground.truth|\bgt\b)( boxes)? (is|are) (verified|fine|ok|correct)|(标注|标签)[都也]?(检查|核对|可视化)[过了]|(检查|核对)[过了](标注|标签)|(\bgt|labels) ?(打印)?是正常'
          samples: ['标签都检查了']
        - match: '\b(drew|plotted) the (boxes|labels|masks)[^.;]{0,16}(line up|match|look (right|fine))|(gt ?框|标注框)[^。,]{0,8}检查过'
          samples: ['I drew the boxes and they line up']
class-count:
  name: {en: 'Class count', zh: '类别数'}
  question: {en: 'Does the configured number of classes match the data?', zh: '配置里的类别数和数据一致吗？'}
  about: [nan-loss, nan-gradient, nan-output, loss-scale-collapse, loss-diverges, loss-zero, loss-flat, accuracy-zero, accuracy-stuck, validation-worse, bad-output, loss-negative, gradient-zero, cuda-error, load-error, crash]
  yes: matches
  no: differs
  values:
    differs:
      en: 'No'
      zh: '不一致'
      cues:
        - match: '(forgot to|(not|n.t)) (change|set|update) (the )?(num_?classes|number of classes|nc\b)|(没有?|忘了?记?)修?改\s?(num_?classes|类别数)|(?P<unless>一般是|是不是|可能是|会不会是)?(num_?classes|类别数)[^。,]{0,4}(没改|不对|写错|不一致)'
          samples: ['didn''t change num_classes']
    matches:
      en: 'Yes'
      zh: '一致'
      cues:
        - match: '(changed|set|updated) (the )?(num_?classes|number of classes)|(改了|修改了)\s?(num_?classes|类别数)|(num_?classes|类别数)[^。,没]{0,4}(改了|改过|改成|是对的)'
          samples: ['I changed num_classes']
head-fits-loss:
  name: {en: 'Last layer suits the loss', zh: '输出层与 loss 匹配'}
  question: {en: 'Does the last activation suit the loss?', zh: '最后一层的激活和 loss 匹配吗？'}
  how: {en: '`CrossEntropyLoss` and `from_logits=True` take raw logits; `BCELoss` takes a sigmoid; `NLLLoss` takes `log_softmax`.', zh: '`CrossEntropyLoss` 和 `from_logits=True` 要原始 logits，`BCELoss` 要 sigmoid，`NLLLoss` 要 `log_softmax`。'}
  about: [loss-flat, accuracy-zero, accuracy-stuck, validation-worse, bad-output, loss-negative, gradient-zero, nan-loss, loss-zero]
  values:
    no:
      en: 'No'
      zh: '不匹配'
      cues:
        - match: 'Dense\( ?(units ?= ?)?1 ?, ?activation ?= ?.softmax|softmax (twice|before (the )?(nn\.)?cross.?entropy)|两次\s?softmax'
          samples: ['Dense(1, activation=''softmax'')']
    yes: {en: 'Yes', zh: '匹配'}
balanced:
  name: {en: 'Classes are balanced', zh: '类别均衡'}
  question: {en: 'Are the classes roughly balanced?', zh: '各类样本数大致均衡吗？'}
  about: [loss-flat, accuracy-zero, accuracy-stuck, validation-worse, bad-output, loss-negative, gradient-zero]
  values:
    no:
      en: 'No'
      zh: '不均衡'
      cues:
        - match: '(im|un)balanc|不[均平]衡'
          samples: ['imbalanced']
        - match: '\b(8[5-9]|9\d) ?% of (the |my )?(samples|data|labels|images|pixels) (are|is|belong to) (one|a single|the same|negative|background|class)|(正样本|少数类|正例)只?[占有] ?\d(\.\d+)? ?%|\bfar fewer (examples|samples)|(背景|负样本)(像素)?(很多|太多|远多)'
          samples: ['90% of the samples are one class', '正样本只占 2%']
    yes:
      en: 'Yes'
      zh: '均衡'
      cues:
        - match: '\bbalanced\b|是[均平]衡的'
          samples: ['a balanced set']
shuffled:
  name: {en: 'Data is shuffled', zh: '数据已打乱'}
  question: {en: 'Is the data shuffled before it is split and batched?', zh: '划分和取 batch 之前打乱过数据吗？'}
  about: [loss-flat, accuracy-zero, accuracy-stuck, validation-worse, bad-output, loss-negative, gradient-zero]
  values:
    no:
      en: 'No'
      zh: '没有'
      cues:
        - match: '(not|n.t|without) shuffl|sorted by (class|label)|没有?(打乱|shuffle)|按类别?排'
          samples: ['not shuffled']
    yes:
      en: 'Yes'
      zh: '打乱过'
      cues:
        - match: 'shuffle ?= ?true|(is|are|I) shuffled|打乱[了过]'
          samples: ['shuffle=True']
long-samples:
  name: {en: 'Samples past the length limit', zh: '有超长样本'}
  question: {en: 'Are some samples or labels longer than the length limit?', zh: '有没有样本或标签超过了长度上限？'}
  how: {en: 'Compare the longest tokenised sample with `max_length`, `cutoff_len` or `max_text_length`.', zh: '拿分词后最长的样本和 `max_length`、`cutoff_len` 或 `max_text_length` 比一下。'}
  about: [nan-loss, nan-gradient, nan-output, loss-scale-collapse, loss-diverges, loss-zero, accuracy-zero, bad-output, cuda-error]
  values:
    yes:
      en: 'Yes'
      zh: '有'
      cues:
        - match: '(prompts?|samples?|inputs?|texts?|labels?) (is|are) (very |too |quite )(long)|longer than (the )?(max|cutoff)|(文本|样本|输入|数据|prompt|标签)[^。,不]{0,4}([很太较过]长|超长|超过了?最大)|被截断'
          samples: ['my prompts are very long']
    no:
      en: 'No'
      zh: '没有'
      cues:
        - match: '长度是?够的|没有?超过(最大)?长度|\b(samples|texts|prompts) are (all )?short\b'
          samples: ['长度是够的']
load-warnings:
  name: {en: 'Warnings on loading weights', zh: '加载权重时有警告'}
  question: {en: 'Does loading the weights warn of missing, skipped or newly initialised keys?', zh: '加载权重时有没有 missing、skipped 或 newly initialized 之类的警告？'}
  about: [nan-loss, nan-gradient, nan-output, loss-scale-collapse, loss-diverges, loss-zero, loss-flat, accuracy-zero, accuracy-stuck, validation-worse, bad-output, loss-negative, gradient-zero]
  values:
    yes:
      en: 'Yes'
      zh: '有'
      cues:
        - match: 'newly initialized|were not (initialized|used)|missing keys|not in (loaded params|model)|not matched with loaded|Fail To Load Key|skip\w* loading'
          samples: ['weights are newly initialized']
    no: {en: 'No', zh: '没有'}
