history-won = 获胜
history-lost = 未解出
history-left = 中途退出
history-no-rounds-yet = 还没有记录
history-every-round-play-kept = 你玩的每一局都会记在这里。
history-hands-won = { $all } 题解出 { $won } 题
history-open-round = 查看 { $puzzle }（{ $date }）
history-solved = 答对
