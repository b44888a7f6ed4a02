title-today = 今天
today-suns = 連續 { $count } 個小太陽
