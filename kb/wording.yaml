# Turns of phrase that the reader of facts relies on.
# The outcome of an experiment. Where two overlap, the one that starts first wins.
no-help:
  - match: '\bstill\b|\bsame\b|(no|without|not any) (luck|help|change|difference|effect|avail|success|improvement)|(not|n.t|never|nothing|none( of \w+)?|neither) (\w+ )?(help|work|fix|solv|cure|chang|matter|improv|resolv|go away)|persist|\bremains\b|regardless|no matter|\beven (with|when|on|at|after|if|in)|despite|\balso (nan|fail|happen|get|give|crash)|\b(nan|fails|happens|oom) (too|as well|again)|useless'
    samples: ['still NaN', 'it didn''t help', 'same with fp32']
  - match: '\b(neither|none of)\b[^.;]{0,70}(help|work|fix|solv)|\b(fails|happens|nan) (on|in|with) [\w ]{1,25} (too|as well)\b|(not|n.t|never) make (a|any) difference'
    samples: ['Neither a smaller rate nor clipping helps', 'It fails on a second computer too']
  - match: '还是|仍然?|依然|依旧|照样|同样|一样|没有?(什么|啥|任何)?(用|效果|作用|解决|改善|变化|区别)|不(行|管用|起作用)|无(效|果|法解决|济于事)|也(是|会|不|没[^问事]|报|一样|这样| ?nan| ?oom|爆|出现|躲不)|还会|都(会|不|这样|是? ?nan)|[不未]能?(解决|正常)'
    samples: ['还是nan', '都试过，没用']
    near_misses: ['也没问题']
  - match: 'chang(ed|es) nothing|(does|did) (it|this|the same) too|does the same|got me nowhere|(not|n.t) stop (it|the)|都这样|还是[报会]|没跑起来|也是这样'
    samples: ['it changed nothing', '几台都这样']
cures:
  - match: '\b(works?|worked|working|fine|ok|okay|normal(ly)?|fix(ed|es)|solv(ed|es)|resolv(ed|es)|cure[sd]|help(ed|s)|stable|converge[sd]|disappear\w*|gone|correctly)\b|(go|goes|went) away|no (more|longer)|no (nans?|problem|issue|error|trouble)|(not|n.t|never) (happen|occur|appear)|did the trick|(trains|runs) (well|properly|clean)|\b(is|are|looks?) (clean|correct|right|good)\b|(avoids|stops|prevents|removes) (it|the nan)|the fix (was|is)'
    samples: ['works fine', 'the NaN went away']
  - match: ',( with (everything|all) else the same,)? (and )?(it|everything) (is fine|works|(runs|trains) fine)'
    samples: [', with everything else the same, it is fine']
  - match: '就(好|行|可以|没[有事问了]|不会|不 ?nan|能|对|有了|有[分结效]|成功|上[去来]了|涨|收敛)|正常|解决了|可以了|好了|成功了|没有?(问题|事|这个问题|再出现|报错| ?nan)|不(再(出现|报| ?nan|是)|会出现|会? ?nan)|消失|跑通|能跑|是好的|可以(跑|训练|运行|收敛)|\bok了|才能(继续|跑|训)'
    samples: ['换成bf16就好了', '单卡正常', '多跑了几轮就有了']
    near_misses: ['loss 不再下降']
  - match: '(not|n.t) (have|show|see|get) (this|the|that) (problem|issue|error|nan)|(cannot|can.t|could ?n.t) reproduce (it|this)|start(ed|s) (to (rise|improve|learn)|rising|improving)|,? (and )?(problem solved|that fixed it)'
    samples: ['fp32 doesn''t have this problem', 'the mAP started to rise']
  - match: ', ?(问题)?就?(解决|消失)了|, ?(一切|就)(正常|好了|没问题)|[上下]不会($|[,。;])|就有(值|数|框)'
    samples: ['用bf16，问题解决了', 'CPU上不会']
  - match: '\b(runs?|ran|trains?|trained) (perfectly|smoothly|successfully|without (a |any )?(problem|issue|error))|\b(learns|trains) only\b|\bonly (learns|trains|converges|works)\b|reproduce your results|没这个错|不(出|报)(错| ?nan)了?|就不[出报]|好好的|才(会|能)?(收敛|学|降|下降)'
    samples: ['it runs perfectly', 'it only learns with that', '那台没这个错']
  - match: '\bnever (blocks|hangs|crashes|fails)\b|\bonly fits\b'
    samples: ['it never hangs']
  - match: '\bloss (is|looks) (back to )?normal again|\bback to normal'
    samples: ['it is back to normal']
delays:
  - match: '(only|just) (delay|postpon)|(happens|appears|comes|occurs) later|takes longer|推迟|延[后迟]|晚[一了]?[点些]|多撑'
    samples: ['it only delays it', '只是晚一点出现']
  - match: '(lasts|survives|holds) (a bit |a little )?longer|just later|多正常一|多坚持|(nan|出现)[得的]?更?晚'
    samples: ['it lasts a bit longer', '能多正常一阵']
  - match: '\b(nan|it|problem) (comes|came) back|(works?|worked|fine) for a while'
    samples: ['the NaN comes back']
  - match: '(only|just) (pushes|moves|puts) (it|the nan) (to|back|off|later)|晚[几两\d]+ ?个? ?(epoch|轮|step|步)|撑得?更?久'
    samples: ['that only pushes it to epoch 30', '最多晚两个 epoch']
  - match: '(正常|好)了?(一会儿?|一阵子?|一段时间|几[轮步个])[^。]{0,8}[又还]'
    samples: ['正常了一会又 nan']
# Holds the words of an outcome without being one: a question, a good start, one healthy part, a control.
no-outcome:
  - match: '\b(see|check|test|know|sure) (if|whether|that) [\w ]{0,20}(works?|fine|ok)|\bis (it|this|that) (\w+ )?(normal|ok|okay|fine)|\bto work (on|with)|\bworking (on|with)|\bfine.?tun|stable.(diffusion|baselines)|\b(not|n.t|never) (look |be |very |really )?(fine|ok|normal|stable|good|right|correct|converge)'
    samples: ['to see if everything works', 'fine-tuning']
  - match: '(正常|可以|没问题|能跑)的?(吗|么|现象)|(是否|算|正不|能不能|能否|才能|按理说?)正常|能不能跑|是不是就|[无没]法正常|梯度消失'
    samples: ['正常吗']
  - match: '\b(fine|well|ok|normal(ly)?|works?|worked|stable) (at first|initially|until|for (about |the first |a few |some |several |tens |\d))|(at first|initially)[\w ,]{0,20}(fine|normal|works|ok)|\b(fine|normal(ly)?|works),? (and |but )?then\b'
    samples: ['fine for several epochs']
  - match: '(起初|开始|最初|前面|前期|前几\S|本来)[^。,]{0,10}(正常|没问题)|正常(下降|训练)?,? ?(然后|之后|后来|后面|突然|但是?[训跑到])'
    samples: ['起初正常下降']
  - match: '\b(labels?|inputs?|images|annotations|boxes|forward( pass)?|other (loss\w*|terms)|memory|speed|usage) (is|are|looks?|seems?) (all )?(fine|ok|normal|correct|right|good|clean)|(标签|标注|labels?|输入|前向|其他 ?loss|显存|占用|速度|加载|检查过)[^。,]{0,4}(正常|没有?问题)'
    samples: ['the labels look fine', '其他 loss 正常']
  - match: '(正常|没问题)(下降|收敛)?的?,? ?(但是?|可是?|不过|就是)? ?(推理|预测|验证|测试|评估|生成|准确|精度|指标|输出|梯度|map|acc|grad|eval|val)|\b(fine|normal(ly)?|ok|converges),? (but|yet|while) (the |my )?(eval|val|test|infer|predict|generat|map|acc|output|grad)'
    samples: ['loss 正常下降，但 mAP 是 0']
  - match: '\bsame (code|script|setup|data|config|model|software|env|command|run|seed|machine|setting|batch|notebook|weights)|else the same|(同样|一样|相同)的?(代码|配置|数据|命令|环境|脚本|模型|参数)|也(是|都)?(正常|好的|可以)|还是(正常|可以)'
    samples: ['the same script', '同样的代码']
  - match: '\b(works?|runs fine|trains fine),? but (the |my )?(eval|val|test|infer|predict|map|acc|output)|\bhelp(s|ed) (a (bit|little)|somewhat|slightly)|(安装|导入|import|编译) ?(都|是)?(正常|没问题|成功了)|\b(installs|imports|installed|loads) (fine|ok|correctly)|\b(please|any|need|for|your) help'
    samples: ['training works but mAP is 0', '安装正常']
  - match: '不会? ?nan了?,? ?但是?[^。,]{0,10}不(学|动|降|收敛)|no nan,? but the loss'
    samples: ['不 nan 但也不学']
  - match: 'before (the loss|it) converges|after always working|\b(starts|begins|started|began) (out |off )?(fine|ok|well|normally)|\bfirst (few )?(days|hours|epochs|steps) (were|are|was|went) (all )?(fine|normal|ok)|温度[^。,]{0,3}正常|\bresults are all fine but'
    samples: ['the first days were normal', '温度都正常']
  - match: '\b(might|may|should|could|would) (\w+ )?(work|help|fix|solve|be (fine|ok))|\b(inference|generation|evaluation|prediction) (\w+ ){0,2}(is fine|works),? but train|(可能|应该|也许)就?(会|能|可以)?(好|正常|解决|没问题)'
    samples: ['bf16 might work', '应该能解决']
# Between an attempt and a cure, either of these gives the credit to something else.
failure:
  - match: '\b(nans?|inf|oom|fails?|failed|crash\w*|hangs?|errors?|diverges|explodes)\b|报错|报 ?[a-z]|卡[住死]|不收敛|不降|爆'
    samples: ['it crashes', '报错']
change:
  - match: '\b(switch|chang|remov|replac|add|delet|dropp|sett|revert|fix)(ed|ing)\b \w|\b(after|once|when|if) I\b|[换改][成为回了用到]|[删去关]掉|删[了除]|加[上了]|设[成为置]|把'
    samples: ['after I', '把样本删了']
# A bare NaN is a symptom only among words like these.
training:
  - match: 'train|loss|epoch|\bbatch|tensor|\bgrad|\blayer|\bmodel\b|\bnetwork\b|torch|keras|softmax|\b[bf][fp]16|训练|损失|模型|网络|梯度|微调|权重'
    samples: ['训练']
# An attempt with no outcome stated, in a request for help, did not help.
tried:
  - match: '\btried\b|\balready\b|试[过了]|尝试[过了]|已经'
    samples: ['I tried', '都试过']
  - match: '\bwhatever\b|\bI.ve used\b|都调过|怎么[调改换]都'
    samples: ['whatever rate I use', '这些都调过']
# A thought is not an experiment.
hypothetical:
  - match: '\b(should I|do I need|can I|could I|would|maybe|will try|going to|how (do|to|can)|suggest\w*|supposed to|they say|said)\b|(n.t|not|cannot) (support|use|afford|try)|不支持|用不了|建议|听说|据说|会不会|能不能|(not|n.t) (yet )?tried|要不要|是不是[要得需]|需不需要|是否[要需]|还没有?试|没试|打算|怎么[改换调设]'
    samples: ['should I lower it', '还没试']
  - match: '\b(hop(e|ed|ing)|thought|expected|wonder\w*)\b|以为|也许|或许'
    samples: ['I hoped it would']
# Directly before a cue, turns it into its opposite.
negation:
  - match: '(\b(no|not|without|never|disabled?)|n.t)( (use|using|used|supports?|have|any|a|the|enable|on|in))* ?$|(没有?|不|未|无)(使?用|开启?|是|加|在|支持|再?出现)?\s?$'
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
# What the paste is about. These weigh on "none of these".
on-topic:
  - match: 'train|epoch|fine-?tun|dataset|batch.?size|checkpoint|torch|tensor|keras|paddle|cuda|nccl|\bgpus?\b|hugging.?face|transformers|yolo|\blora\b|bert|llama|qwen|chatglm|训练|微调|数据集|权重|预训练|学习率|多卡|单卡'
    samples: ['during training', '微调']
    near_misses: ['packet loss is 25%']
other-subject:
  - match: '\b(java(script)?|typescript|node\.?js|npm|webpack|vue|react|angular|spring|maven|gradle|golang|php|ruby|dart|flutter|android|ios|unity|css|html|chrome|firefox|safari|browser|mysql|postgres\w*|redis|kafka|sqlite|nginx|gunicorn|uwsgi|django|celery|selenium|scrapy|postman|excel|minecraft|steam|shader|fps|ping|latency|undefined ?[,)\]])|\.(js|tsx?|java|go|php|rb|cs):\d|packet loss|前端|浏览器|小程序|数据库|爬虫|游戏|光影|丢包|组件'
    samples: ['at Main.java:12', 'Chrome 120 shows NaN', '小程序里显示NaN']
  - match: '\b(onnx\w*|tensorrt|trtexec|openvino|ncnn|tflite|coreml|rknn|gradio|streamlit)\b|部署'
    samples: ['export to ONNX fails']
  - match: '[/\\](pandas|sklearn|matplotlib|seaborn|statsmodels|plotly)[/\\]|\b(pandas|matplotlib|seaborn|statsmodels)\b'
    samples: ['site-packages/pandas/core/frame.py']
  - match: 'any plans?|feature request|would (it )?be (nice|great|possible)|(could|can|will|would) you (please )?(release|share|add|provide|support|upload)|just (curious|wondering)|what.s the (reason|difference)|(有没有|是否有?|有)计划|(会|能否|什么时候|可以|能不能)[^。,]{0,6}(开源|放出|发布|提供|分享|支持)|有什么区别'
    samples: ['any plans to support this?', '什么时候开源']
