title-today = 今天
today-suns =
    { $count ->
        [1] 得到 1 个小太阳
       *[other] 连续 { $count } 个小太阳
    }
today-progress = 共 { $count } 题，已做 { $done } 题
today-finish = 完成
today-done = 今天完成啦！
today-good-try = 你很努力！
today-no-sun = 做对一题，就能得到今天的小太阳。可以用提示！
today-hands = 做对了 { $count } 题
today-mended = 订正了 { $count } 道错题
today-stars = 新得了 { $count } 颗星
today-rating = 实力分加 { $gain }，现在 { $rating }
today-play-on = 再玩一会儿
today-go-home = 休息一下
