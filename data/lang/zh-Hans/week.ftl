week-title = 每周小结
week-sheet-title = 算24点 · 每周小结
week-child = 看谁的小结
week-earlier = 前一周
week-later = 后一周
week-date = { $month }月{ $day }日
week-dates = { $first }–{ $last }（{ $year }年）
week-weekday =
    { $weekday ->
        [1] 周一
        [2] 周二
        [3] 周三
        [4] 周四
        [5] 周五
        [6] 周六
       *[7] 周日
    }
week-summary =
    { $days ->
        [0] 这七天没有玩。
       *[other] 这七天里玩了 { $days } 天，一共约 { $minutes } 分钟。
    }
week-before = 前一周：玩了 { $days } 天，{ $minutes } 分钟，独立答对 { $alone } 题。
week-last-played = 再往前，最近一次玩是在 { $year }年{ $date }。
week-nothing-before = 这一周之前没有记录。
week-days = 玩的天数
week-minutes = 分钟
week-alone = 独立答对的题
week-helped = 靠帮助答对的题
week-missed = 没做出的题
week-new-stars = 新得的星星
week-legend = 每道题是几张牌，要用 + − × ÷ 凑出目标数，通常是 24。“帮助”指看了提示、跟着课程做，或查过答案。有几题做不出很正常：游戏会出稍有挑战的题。
week-days-title = 每天玩了几分钟
week-days-legend = 只算做题的时间，每道题最多算 { $most } 分钟。
week-day-story = { $date }：{ $minutes } 分钟，独立答对 { $alone } 题，靠帮助 { $helped } 题，没做出 { $missed } 题
week-lessons-title = 课程
week-no-lessons = 这一周没有学完的课。
week-lesson-name = “{ $name }”
week-lessons-finished = 学完了 { $count } 课：{ $names }。
week-stars = 累计 { $stars } 颗星，满星 { $all } 颗。每课最多三颗。
week-rating-title = 实力分
week-no-rating = 还没有实力分。在课程以外做几道题就有了。
week-first-rating = { $rating } 分。这是第一周，分数还不太准。
week-rating-up = { $rating } 分，这一周涨了 { $points } 分。
week-rating-down = { $rating } 分，这一周降了 { $points } 分。
week-rating-level = { $rating } 分，和一周前一样。
week-rating-legend = 每个人都从 1000 分开始。不靠帮助、做得越快，分数越高。有底色的是这一周。
week-advice-title = 接下来可以这样做
week-weakest = 目前最弱的是“{ $technique }”：最近 { $played } 道这类题，独立答对 { $solved } 道。
week-going-well = 没有明显的弱项。就连“{ $technique }”，最近 { $played } 题也独立答对了 { $solved } 题。
week-going-well-something-new = 练得较多的方法都掌握得不错。“{ $technique }”还很少遇到。
week-too-few = 做过的题还太少，看不出哪种方法最弱。
week-take-lesson = 打开“学一学”，陪孩子学第 { $number } 课“{ $name }”。
week-practise = 让孩子打开“我的进步”，点“{ $technique }”旁边的“练一练”，做五道题。
week-review = 打开“学一学”，陪孩子做“混合复习”。
week-example = 在纸上一起试试：用 { $numbers } 凑出 { $target }，每个数用一次。
week-example-idea = 孩子想不出时，可以这样说：{ $idea }
week-example-answer = 参考答案：{ $steps }。
week-print-title = 打印这一页
