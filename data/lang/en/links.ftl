link-broken = This link opens no puzzle
link-can-you-make = Can you make { $target } from { $cards }?
link-can-you-win = Can you make { $target } in this puzzle of { $game }?
