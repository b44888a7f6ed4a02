settings-your-name = 你的名字
player = 玩家
settings-automatic = 跟随系统
settings-theme = 外观
settings-light = 浅色
settings-dark = 深色
settings-deck-note = 很多学校不用 J、Q、K。两种玩法各有自己的竞速排行榜。
settings-results-are-kept = 成绩保存在
