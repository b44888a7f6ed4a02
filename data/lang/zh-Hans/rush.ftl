rush-solvable-hands = 都有解
rush-real-deck = 真实牌堆
rush-clock = 开始时有 { $start } 秒。每解出一题加 { $bonus } 秒，跳过一题扣 { $cost } 秒。
rush-rules = { $clock }题目会越来越难。
rush-real-deck-rules = { $clock }牌是随机发的，有些无解。判断“无解”正确算解出一题，判断错误和跳过一样扣时间。
rush-time-up = 时间到！
rush-total = 你解出了 { $solved } 题。
