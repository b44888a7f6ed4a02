timed-you = 你
timed-next-hand = 下一题
timed-rules = 在倒计时结束前用四张牌算出 24，否则电脑获胜。
timed-other-solutions = 其他解法
timed-win = 你赢了，用时 { $seconds } 秒：{ $answer }
timed-time-is-up = 时间到！电脑赢了。
timed-the-computer-wins = 电脑赢了。
timed-its-solution = 电脑的解法：{ $solution } = { $target }
