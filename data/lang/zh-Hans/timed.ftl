timed-you = 你
timed-next-hand = 下一题
timed-other-solutions = 其他解法
timed-win = 你赢了，用时 { $seconds } 秒：{ $answer }
timed-time-is-up = 时间到！电脑赢了。
timed-the-computer-wins = 电脑赢了。
timed-its-solution = 电脑的解法：{ $solution } = { $target }
timed-rules = 在倒计时结束前用上每一张牌算出目标数，否则电脑获胜。
timed-seconds = 秒数
