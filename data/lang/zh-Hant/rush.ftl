rush-solvable-hands = 都有解
rush-real-deck = 真實牌堆
rush-clock = 開始時有 { $start } 秒。每解出一題加 { $bonus } 秒，跳過一題扣 { $cost } 秒。
rush-rules = { $clock }題目會越來越難。
rush-real-deck-rules = { $clock }牌是隨機發的，有些無解。判斷「無解」正確算解出一題，判斷錯誤和跳過一樣扣時間。
rush-time-up = 時間到！
rush-total = 你解出了 { $solved } 題。
