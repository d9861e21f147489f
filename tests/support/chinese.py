"""A small Chinese shop, written and labelled by a model. Each intent has eight examples, then four new questions."""

from pipeline.records.knowledge import Example

_TEXTS = {
    "refund": """我要退款 怎么申请退货 东西不想要了，能退钱吗 请把钱退给我 退款多久能到账 不满意，申请全额退款
        买错了想退掉 七天无理由退货怎么办理
        麻烦帮我申请退款 这个我想退货 钱什么时候退回来 不喜欢，可以退吗""",
    "delivery": """我的快递到哪了 包裹还没收到 什么时候发货 帮我查一下物流 快递单号是多少 物流信息一直不更新
        下单三天了还没到 货几天能送到
        快递怎么还没收到 请问几时发货呀 查下我的包裹到哪里了 物流好几天没动了""",
    "login": """我忘记密码了 登录不上去 怎么重置密码 账号被锁定了 无法登录我的账户 提示密码错误 收不到登录验证码
        账户进不去了
        密码忘记了 账号登录不了 验证码一直收不到 想改一下登录密码""",
    "invoice": """我要开发票 能开增值税专用发票吗 发票抬头写错了 电子发票在哪里下载 发票还没收到 报销需要发票
        怎么补开发票 开票要提供税号吗
        请帮我开一张发票 发票抬头能改吗 公司报销要开票 电子发票怎么申请""",
    "address": """我要修改收货地址 地址填错了 能改送到公司吗 搬家了想换个地址 收件人电话写错了 怎么更改配送地址
        门牌号漏写了 帮我改一下收件人
        收货地址写错了怎么办 可以换一个地址吗 想修改收件人信息 麻烦把地址改成公司""",
    "damage": """收到的杯子碎了 商品有破损 包装压坏了东西也坏了 刚打开就发现有裂缝 外壳有划痕 到货就是坏的
        玻璃壶摔裂了 东西破了要求换新的
        杯子到手就是碎的 收到的商品坏了 壶身上有一条裂缝 包装破损里面也破了""",
}
EXAMPLES = [Example(text, intent) for intent, texts in _TEXTS.items() for text in texts.split()[:8]]
QUESTIONS = [Example(text, intent) for intent, texts in _TEXTS.items() for text in texts.split()[8:]]
OFF_TOPIC = """明天的足球比赛几点开始 今天天气怎么样 你们招人吗 给我讲个笑话 怎么做红烧肉 我要订一张去上海的机票
    帮我查一下股票 推荐一部电影 北京有什么好玩的 我的猫不吃饭了""".split()  # noqa: SIM905
