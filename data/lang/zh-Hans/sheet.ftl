sheet-title = 算 { $target } 点
sheet-name = 姓名
sheet-class = 班级
sheet-date = 日期
sheet-instruction = 每张牌都要用一次，用 { $signs } 和括号算出 { $target }。{ $letters }。
sheet-letters-to-king = A = 1，J = 11，Q = 12，K = 13
sheet-letters-ace = A = 1
sheet-mixed-levels = 混合难度
sheet-number = 第 { $number } 份
sheet-key = 参考答案
sheet-footer = Math24 · 编号 { $seed }
worksheet-count = 每份可以有 1 到 { $most } 道题
worksheet-copies = 可以生成 1 到 { $most } 份
worksheet-long-title = 标题最多 { $most } 个字
worksheet-unprintable = 字体里没有“{ $missing }”，请从标题中去掉
worksheet-too-few-hands = 符合条件的牌只有 { $available } 手，请减少题数，或改选难度、目标数、用牌范围
worksheet-too-few-sheets = 符合条件的牌只有 { $available } 手，不够让每份都不同，请减少题数或份数
worksheet-pdf = 无法生成 PDF：{ $cause }
sheet-title-any = 算出目标数
sheet-instruction-any = 每张牌都要用一次，用 { $signs } 和括号算出等号后面的数。{ $letters }。
sheet-letters-faces = A = 1，J、Q、K 都算 { $worth }
sheet-step-a-line = 每行写一步。{ $rule }
sheet-rule-fractions = 计算过程中可以出现分数和负数。
sheet-rule-below-zero = 计算过程中可以出现负数。
sheet-rule-whole = 不能出现分数和负数。
sheet-rule-not-below-zero = 不能出现负数。
sheet-key-marking = 只要每张牌各用一次，用 { $signs } 算出目标数，就是正确答案，即使这里没有列出。
sheet-key-short = 每题分步列出一种解法，可能还有别的解法。
sheet-key-full = 每题的每一类解法各列出一种，常用的在前。
sheet-key-some = 每题最多列出 { $most } 种解法，常用的在前。
worksheet-short-list =
    { $available ->
        [0] 题目里没有可用的牌
       *[other] 题目里可用的牌只有 { $available } 手
    }
worksheet-nothing-missed = 没有错题，不需要打印
worksheet-repeats = 题目太少而份数太多，有 { $repeats } 道题的位置和牌序与另一份相同
sheet-tip = { $technique }：{ $idea }
sheet-pupil-number = 学号
sheet-time = 用时
sheet-score = 得分
sheet-contest-instruction = 每个数都要用且只用一次，用 { $signs } 和括号算出 { $target }。
sheet-contest-instruction-any = 每个数都要用且只用一次，用 { $signs } 和括号算出等号后面的数。
sheet-whole-expression = 在横线上写出综合算式。{ $rule }
sheet-key-expression = 每题列出一种解法，可能还有别的解法。
worksheet-fewer-levels = 按这些规则，只有 { $levels } 种难度的题目够用
