title-today = 今天
today-suns =
    { $count ->
        [1] 得到 1 個小太陽
       *[other] 連續 { $count } 個小太陽
    }
today-progress = 共 { $count } 題，已做 { $done } 題
today-finish = 完成
today-done = 今天完成啦！
today-good-try = 你很努力！
today-no-sun = 做對一題，就能得到今天的小太陽。可以用提示！
today-hands = 做對了 { $count } 題
today-mended = 訂正了 { $count } 道錯題
today-stars = 新得了 { $count } 顆星
today-rating = 實力分加 { $gain }，現在 { $rating }
today-play-on = 再玩一會兒
today-go-home = 休息一下
