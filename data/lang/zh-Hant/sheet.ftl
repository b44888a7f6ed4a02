sheet-title = 算 { $target } 點
sheet-name = 姓名
sheet-class = 班級
sheet-date = 日期
sheet-instruction = 每張牌都要用一次，用 { $signs } 和括號算出 { $target }。{ $letters }。
sheet-letters-to-king = A = 1，J = 11，Q = 12，K = 13
sheet-letters-ace = A = 1
sheet-mixed-levels = 混合難度
sheet-number = 第 { $number } 份
sheet-key = 參考答案
sheet-footer = Math24 · 編號 { $seed }
worksheet-count = 每份可以有 1 到 { $most } 道題
worksheet-copies = 可以產生 1 到 { $most } 份
worksheet-long-title = 標題最多 { $most } 個字
worksheet-unprintable = 字型裡沒有「{ $missing }」，請從標題中去掉
worksheet-too-few-hands = 符合條件的牌只有 { $available } 手，請減少題數，或改選難度、目標數、用牌範圍
worksheet-too-few-sheets = 符合條件的牌只有 { $available } 手，不夠讓每份都不同，請減少題數或份數
worksheet-pdf = 無法產生 PDF：{ $cause }
sheet-title-any = 算出目標數
sheet-instruction-any = 每張牌都要用一次，用 { $signs } 和括號算出等號後面的數。{ $letters }。
sheet-letters-faces = A = 1，J、Q、K 都算 { $worth }
sheet-step-a-line = 每行寫一步。{ $rule }
sheet-rule-fractions = 計算過程中可以出現分數和負數。
sheet-rule-below-zero = 計算過程中可以出現負數。
sheet-rule-whole = 不能出現分數和負數。
sheet-rule-not-below-zero = 不能出現負數。
sheet-key-marking = 只要每張牌各用一次，用 { $signs } 算出目標數，就是正確答案，即使這裡沒有列出。
sheet-key-short = 每題分步列出一種解法，可能還有別的解法。
sheet-key-full = 每題的每一類解法各列出一種，常用的在前。
sheet-key-some = 每題最多列出 { $most } 種解法，常用的在前。
worksheet-short-list =
    { $available ->
        [0] 題目裡沒有可用的牌
       *[other] 題目裡可用的牌只有 { $available } 手
    }
worksheet-nothing-missed = 沒有錯題，不需要列印
worksheet-repeats = 題目太少而份數太多，有 { $repeats } 道題的位置和牌序與另一份相同
sheet-tip = { $technique }：{ $idea }
sheet-pupil-number = 座號
sheet-time = 用時
sheet-score = 得分
sheet-contest-instruction = 每個數都要用且只用一次，用 { $signs } 和括號算出 { $target }。
sheet-contest-instruction-any = 每個數都要用且只用一次，用 { $signs } 和括號算出等號後面的數。
sheet-whole-expression = 在橫線上寫出完整的算式。{ $rule }
sheet-key-expression = 每題列出一種解法，可能還有別的解法。
worksheet-fewer-levels = 按這些規則，只有 { $levels } 種難度的題目夠用
