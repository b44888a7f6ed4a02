link-broken = 這個連結打不開題目
link-can-you-make = 你能用 { $cards } 算出 { $target } 嗎？
link-can-you-win = 這道「{ $game }」題，你能算出 { $target } 嗎？
