input-no-solution = 無解 | 沒有解
