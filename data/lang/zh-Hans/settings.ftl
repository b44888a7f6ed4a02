settings-your-name = 你的名字
player = 玩家
settings-automatic = 跟随系统
settings-theme = 外观
settings-light = 浅色
settings-dark = 深色
settings-results-are-kept = 成绩保存在
