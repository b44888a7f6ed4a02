settings-your-name = 你的名字
player = 玩家
settings-automatic = 跟隨系統
settings-theme = 外觀
settings-light = 淺色
settings-dark = 深色
settings-results-are-kept = 成績儲存在
