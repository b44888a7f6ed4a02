title-mistakes = 錯題本
mistakes-summary =
    共 { $count } 道錯題{ $due ->
        [0] { "" }
       *[other] ，{ $due } 道該複習了
    }
mistakes-how = 在 { $days } 個不同的日子裡自己做對，這道題就學會了。
mistakes-none = 沒有要訂正的題
mistakes-none-detail = 難住你的題會收在這裡，直到你學會。大家都是這樣進步的。
mistakes-task = 用 { $signs } 算出 { $target }
mistakes-task-in-game = { $game }：算出 { $target }
mistakes-due = 該複習了
mistakes-in-minutes = { $count } 分鐘後複習
mistakes-in-hours = { $count } 小時後複習
mistakes-in-days = { $count } 天後複習
mistakes-wins = 已做對 { $wins } 天，共需 { $all } 天
mistakes-drill = 練習 { $hand }
mistakes-drill-all = 全部練一遍
mistakes-print = 列印
mistakes-printed = 共 { $count } 題，答案從第 { $key } 頁開始
mistakes-printed-detail = 一天之內，這些題算作查過答案
mistakes-page = 第 { $page } 頁，共 { $pages } 頁
mistakes-previous-page = 上一頁
mistakes-next-page = 下一頁
