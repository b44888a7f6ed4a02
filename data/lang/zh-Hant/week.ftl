week-title = 每週小結
week-sheet-title = 算24點 · 每週小結
week-child = 看誰的小結
week-earlier = 前一週
week-later = 後一週
week-date = { $month }月{ $day }日
week-dates = { $first }–{ $last }（{ $year }年）
week-weekday =
    { $weekday ->
        [1] 週一
        [2] 週二
        [3] 週三
        [4] 週四
        [5] 週五
        [6] 週六
       *[7] 週日
    }
week-summary =
    { $days ->
        [0] 這七天沒有玩。
       *[other] 這七天裡玩了 { $days } 天，一共約 { $minutes } 分鐘。
    }
week-before = 前一週：玩了 { $days } 天，{ $minutes } 分鐘，獨立答對 { $alone } 題。
week-last-played = 再往前，最近一次玩是在 { $year }年{ $date }。
week-nothing-before = 這一週之前沒有紀錄。
week-days = 玩的天數
week-minutes = 分鐘
week-alone = 獨立答對的題
week-helped = 靠幫助答對的題
week-missed = 沒做出的題
week-new-stars = 新得的星星
week-legend = 每道題是幾張牌，要用 + − × ÷ 湊出目標數，通常是 24。「幫助」指看了提示、跟著課程做，或查過答案。有幾題做不出很正常：遊戲會出稍有挑戰的題。
week-days-title = 每天玩了幾分鐘
week-days-legend = 只算做題的時間，每道題最多算 { $most } 分鐘。
week-day-story = { $date }：{ $minutes } 分鐘，獨立答對 { $alone } 題，靠幫助 { $helped } 題，沒做出 { $missed } 題
week-lessons-title = 課程
week-no-lessons = 這一週沒有學完的課。
week-lesson-name = 「{ $name }」
week-lessons-finished = 學完了 { $count } 課：{ $names }。
week-stars = 累計 { $stars } 顆星，滿星 { $all } 顆。每課最多三顆。
week-rating-title = 實力分
week-no-rating = 還沒有實力分。在課程以外做幾道題就有了。
week-first-rating = { $rating } 分。這是第一週，分數還不太準。
week-rating-up = { $rating } 分，這一週漲了 { $points } 分。
week-rating-down = { $rating } 分，這一週降了 { $points } 分。
week-rating-level = { $rating } 分，和一週前一樣。
week-rating-legend = 每個人都從 1000 分開始。不靠幫助、做得越快，分數越高。有底色的是這一週。
week-advice-title = 接下來可以這樣做
week-weakest = 目前最弱的是「{ $technique }」：最近 { $played } 道這類題，獨立答對 { $solved } 道。
week-going-well = 沒有明顯的弱項。就連「{ $technique }」，最近 { $played } 題也獨立答對了 { $solved } 題。
week-going-well-something-new = 練得較多的方法都掌握得不錯。「{ $technique }」還很少遇到。
week-too-few = 做過的題還太少，看不出哪種方法最弱。
week-take-lesson = 打開「學一學」，陪孩子學第 { $number } 課「{ $name }」。
week-practise = 讓孩子打開「我的進步」，點「{ $technique }」旁邊的「練一練」，做五道題。
week-review = 打開「學一學」，陪孩子做「混合複習」。
week-example = 在紙上一起試試：用 { $numbers } 湊出 { $target }，每個數用一次。
week-example-idea = 孩子想不出時，可以這樣說：{ $idea }
week-example-answer = 參考答案：{ $steps }。
week-print-title = 列印這一頁
