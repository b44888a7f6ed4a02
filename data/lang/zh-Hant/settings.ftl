settings-your-name = 你的名字
player = 玩家
settings-automatic = 跟隨系統
settings-theme = 外觀
settings-light = 淺色
settings-dark = 深色
settings-deck-note = 很多學校不用 J、Q、K。兩種玩法各有自己的競速排行榜。
settings-results-are-kept = 成績儲存在
