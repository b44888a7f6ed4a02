history-won = 獲勝
history-lost = 未解出
history-left = 中途退出
history-no-rounds-yet = 還沒有紀錄
history-every-round-play-kept = 你玩的每一局都會記在這裡。
history-hands-won = { $all } 題解出 { $won } 題
history-open-round = 檢視 { $puzzle }（{ $date }）
history-solved = 答對
