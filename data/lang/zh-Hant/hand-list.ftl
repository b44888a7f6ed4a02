hand-list-line = 第 { $line } 行：{ $flaw }
hand-list-not-cards = 牌的點數只能是 1 到 13
hand-list-no-target = 規則裡的目標數是一個範圍，請給這手牌寫上目標數，例如 = 12
hand-list-low-target = 目標數不能小於 1
hand-list-unsolvable = 按這些規則，{ $hand } 算不出 { $target }
hand-list-past-the-end = 最多讀取 { $most } 手牌，其餘的沒有讀取
