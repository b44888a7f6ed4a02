hand-list-line = 第 { $line } 行：{ $flaw }
hand-list-not-cards = 牌的点数只能是 1 到 13
hand-list-no-target = 规则里的目标数是一个范围，请给这手牌写上目标数，例如 = 12
hand-list-low-target = 目标数不能小于 1
hand-list-unsolvable = 按这些规则，{ $hand } 算不出 { $target }
hand-list-past-the-end = 最多读取 { $most } 手牌，其余的没有读取
hand-list-which-target = 要算出哪个数？
hand-list-column-in-doubt = “{ $name }”里的数看起来像目标数。
hand-list-last-in-doubt = 每手牌的最后一个数看起来像目标数。
hand-list-make-column = 算出“{ $name }”里的数
hand-list-make-last = 算出最后一个数
hand-list-make-usual = 算 { $target }
hand-list-not-targets = 它们不是目标数
hand-list-answer-first = 请先选择要算出哪个数。
hand-list-more-remarks = ……还有 { $count } 处。
hand-list-in-file = { $name } 中：
hand-list-too-large = 题单超过了 { $most } MB，请把题目单独存成一个文件
hand-list-mend-lines = 有 { $count } 行需要修改或删除。
hand-list-not-in-use = 这份题单还没有启用
hand-list-rest-in-box = 下面列出的行不能用；其余的已放进输入框，可以直接使用。
hand-list-state-targets = { $question }请在每行末尾写上目标数，例如 1 2 3 4 = 10
