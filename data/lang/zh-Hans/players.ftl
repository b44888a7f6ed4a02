players-name-taken = 已经有一位玩家叫“{ $name }”了。换个小名，或者加一个字吧。
players-name-needed = 请输入你自己的名字。
players-name-of-removed = “{ $name }”以前在这里玩过。添加一位同名的玩家，就能找回来。
