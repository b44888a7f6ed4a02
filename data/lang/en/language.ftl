language-name = English
plain = { $text }
sentence = { CAPITALIZED($text) }.
title = { CAPITALIZED($text) }
list-middle = { $list }, { $item }
list-end = { $list } and { $item }
