input-no-solution = 无解 | 没有解
