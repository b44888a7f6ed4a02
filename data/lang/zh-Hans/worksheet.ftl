worksheet-count = 每份可以有 1 到 { $most } 道题
worksheet-copies = 可以生成 1 到 { $most } 份
worksheet-long-title = 标题最多 { $most } 个字
worksheet-unprintable = 字体里没有“{ $missing }”，请从标题中去掉
worksheet-too-few-hands = 符合条件的牌只有 { $available } 手，请减少题数，或改选难度、目标数、用牌范围
worksheet-too-few-sheets = 符合条件的牌只有 { $available } 手，不够让每份都不同，请减少题数或份数
worksheet-pdf = 无法生成 PDF：{ $cause }
