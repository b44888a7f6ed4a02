title-adults = 家长和老师
door-title = 请大人来
door-ask = 请家长或老师依次输入这四个数字。
door-again = 刚才输错了，请输入这四个新的数字。
door-digit =
    { $digit ->
        [1] 壹
        [2] 贰
        [3] 叁
        [4] 肆
        [5] 伍
        [6] 陆
        [7] 柒
        [8] 捌
       *[9] 玖
    }
adults-children = 孩子的记录
adults-tools = 教学和工具
adults-week = 每个孩子做了什么，接下来练什么。
adults-players = 改名、合并、移走或找回。
adults-backups = 把记录存成文件，或搬到别的电脑。
adults-worksheets = 打印题目和答案。
adults-reports = 每个学生在比赛中的表现。
adults-statistics = 所有牌型的图表和列表。
adults-sync = 和另一台电脑互通记录。
adults-log = 玩过什么，出过什么错。
question-no = 不，返回
