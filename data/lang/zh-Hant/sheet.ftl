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
sheet-key-note = 每題列出所有不同的解法，由易到難。交換順序或改變寫法的算式同樣正確。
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
sheet-instruction-whole = { $task }不能出現分數和負數。
sheet-letters-faces = A = 1，J、Q、K 都算 { $worth }
sheet-key-note-some = 每題最多列出 { $most } 種不同的解法，由易到難。其他算式也可能正確。
