title-adults = 家長和老師
door-title = 請大人來
door-ask = 請家長或老師依序輸入這四個數字。
door-again = 剛才輸錯了，請輸入這四個新的數字。
door-digit =
    { $digit ->
        [1] 壹
        [2] 貳
        [3] 參
        [4] 肆
        [5] 伍
        [6] 陸
        [7] 柒
        [8] 捌
       *[9] 玖
    }
adults-children = 孩子的紀錄
adults-tools = 教學和工具
adults-week = 每個孩子做了什麼，接下來練什麼。
adults-players = 改名、合併、移走或找回。
adults-backups = 把紀錄存成檔案，或搬到別的電腦。
adults-worksheets = 列印題目和答案。
adults-reports = 每個學生在比賽中的表現。
adults-statistics = 所有牌型的圖表和清單。
adults-sync = 和另一台電腦互通紀錄。
adults-log = 玩過什麼，出過什麼錯。
question-no = 不，返回
