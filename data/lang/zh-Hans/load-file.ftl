load-file-line-was-taken-title = 第 { $line } 行被当作标题跳过了。
load-file-column-was-passed-over = 这一列被跳过了。如果它是目标数，请改名为“目标”。
load-file-hands-make-their-target = 能算出目标数的牌：{ $solvable }/{ $readable }
load-file-unreadable-lines = 有 { $unreadable } 行无法识别。已保存为 { $path }
load-file-no-solution-for = 算不出 { $target }。
load-file-bad-line = 第 { $line } 行：{ $error }。
