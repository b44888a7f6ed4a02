players-name-taken = 已經有一位玩家叫「{ $name }」了。換個小名，或者加一個字吧。
players-name-needed = 請輸入你自己的名字。
players-name-of-removed = 「{ $name }」以前在這裡玩過。新增一位同名的玩家，就能找回來。
