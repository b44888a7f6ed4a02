link-broken = 这个链接打不开题目
link-can-you-make = 你能用 { $cards } 算出 { $target } 吗？
link-can-you-win = 这道“{ $game }”题，你能算出 { $target } 吗？
