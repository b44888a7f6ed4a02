language-name = 繁體中文
plain = { $text }
sentence = { $text }。
title = { $text }
list-middle = { $list }、{ $item }
list-end = { $list }、{ $item }
