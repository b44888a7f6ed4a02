hand-list-line = 第 { $line } 行：{ $flaw }
hand-list-not-cards = 牌的点数只能是 1 到 13
hand-list-no-target = 规则里的目标数是一个范围，请给这手牌写上目标数，例如 = 12
hand-list-low-target = 目标数不能小于 1
hand-list-unsolvable = 按这些规则，{ $hand } 算不出 { $target }
hand-list-past-the-end = 最多读取 { $most } 手牌，其余的没有读取
