load-file-line-was-taken-title = 第 { $line } 行被當作標題略過了。
load-file-column-was-passed-over = 這一欄被略過了。如果它是目標數，請改名為「目標」。
load-file-hands-make-their-target = 能算出目標數的牌：{ $solvable }/{ $readable }
load-file-unreadable-lines = 有 { $unreadable } 行無法辨識。已儲存為 { $path }
load-file-no-solution-for = 算不出 { $target }。
load-file-bad-line = 第 { $line } 行：{ $error }。
