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
sheet-key-note = 每题列出所有不同的解法，由易到难。交换顺序或改变写法的算式同样正确。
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
sheet-instruction-whole = { $task }不能出现分数和负数。
sheet-letters-faces = A = 1，J、Q、K 都算 { $worth }
sheet-key-note-some = 每题最多列出 { $most } 种不同的解法，由易到难。其他算式也可能正确。
