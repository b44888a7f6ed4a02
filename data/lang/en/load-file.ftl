load-file-line-was-taken-title = Line { $line } was taken for a title.
load-file-column-was-passed-over = This column was passed over. If it holds targets, name it “Target”.
load-file-hands-make-their-target = Hands that make their target: { $solvable }/{ $readable }
load-file-unreadable-lines = Unreadable lines: { $unreadable }. Saved as { $path }
load-file-no-solution-for = No solution for { $target }.
load-file-bad-line = Line { $line }: { $error }.
