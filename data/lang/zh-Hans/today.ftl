title-today = 今天
today-suns = 连续 { $count } 个小太阳
