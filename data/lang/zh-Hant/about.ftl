about-rules = 每張牌恰好用一次，順序不限，用加、減、乘、除和括號算出 24。A 是 1，J 是 11，Q 是 12，K 是 13。中間可以出現分數，例如：
about-keys = 按 Tab 鍵切換控制項，按 Enter 鍵確認，按 Esc 鍵回到首頁。
about-licences = 本軟體是自由軟體，採用 MIT 或 Apache 2.0 授權條款。難度根據 4nums.com 公布的解題用時擬合。字形來自 Nunito 和 Noto Sans CJK，採用 SIL 開放字型授權。
