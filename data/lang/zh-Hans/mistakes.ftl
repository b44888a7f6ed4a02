title-mistakes = 错题本
mistakes-summary =
    共 { $count } 道错题{ $due ->
        [0] { "" }
       *[other] ，{ $due } 道该复习了
    }
mistakes-how = 在 { $days } 个不同的日子里自己做对，这道题就学会了。
mistakes-none = 没有要订正的题
mistakes-none-detail = 难住你的题会收在这里，直到你学会。大家都是这样进步的。
mistakes-task = 用 { $signs } 算出 { $target }
mistakes-task-in-game = { $game }：算出 { $target }
mistakes-due = 该复习了
mistakes-in-minutes = { $count } 分钟后复习
mistakes-in-hours = { $count } 小时后复习
mistakes-in-days = { $count } 天后复习
mistakes-wins = 已做对 { $wins } 天，共需 { $all } 天
mistakes-drill = 练习 { $hand }
mistakes-drill-all = 全部练一遍
mistakes-print = 打印
mistakes-printed = 共 { $count } 题，答案从第 { $key } 页开始
mistakes-printed-detail = 一天之内，这些题算作查过答案
mistakes-page = 第 { $page } 页，共 { $pages } 页
mistakes-previous-page = 上一页
mistakes-next-page = 下一页
