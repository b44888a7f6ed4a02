timed-you = 你
timed-next-hand = 下一題
timed-other-solutions = 其他解法
timed-win = 你贏了，用時 { $seconds } 秒：{ $answer }
timed-time-is-up = 時間到！電腦贏了。
timed-the-computer-wins = 電腦贏了。
timed-its-solution = 電腦的解法：{ $solution } = { $target }
timed-seconds = 秒數
timed-rules = 在倒數計時結束前用上每一張牌算出目標數，否則電腦獲勝。
