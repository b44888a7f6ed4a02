hand-list-line = 第 { $line } 行：{ $flaw }
hand-list-not-cards = 牌的點數只能是 1 到 13
hand-list-no-target = 規則裡的目標數是一個範圍，請給這手牌寫上目標數，例如 = 12
hand-list-low-target = 目標數不能小於 1
hand-list-unsolvable = 按這些規則，{ $hand } 算不出 { $target }
hand-list-past-the-end = 最多讀取 { $most } 手牌，其餘的沒有讀取
hand-list-which-target = 要算出哪個數？
hand-list-column-in-doubt = 「{ $name }」裡的數看起來像目標數。
hand-list-last-in-doubt = 每手牌的最後一個數看起來像目標數。
hand-list-make-column = 算出「{ $name }」裡的數
hand-list-make-last = 算出最後一個數
hand-list-make-usual = 算 { $target }
hand-list-not-targets = 它們不是目標數
hand-list-answer-first = 請先選擇要算出哪個數。
hand-list-more-remarks = ……還有 { $count } 處。
hand-list-in-file = { $name } 中：
hand-list-too-large = 題單超過了 { $most } MB，請把題目單獨存成一個檔案
hand-list-mend-lines = 有 { $count } 行需要修改或刪除。
hand-list-not-in-use = 這份題單還沒有啟用
hand-list-rest-in-box = 下面列出的行不能用；其餘的已放進輸入框，可以直接使用。
hand-list-state-targets = { $question }請在每行末尾寫上目標數，例如 1 2 3 4 = 10
