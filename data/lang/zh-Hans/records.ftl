records-newer = { $path } 来自更新的版本，已保持原样，新的成绩会留给那个版本
records-damaged = { $path } 已损坏，暂时无法另存并找回成绩：{ $cause }
records-database = 无法使用 { $path }：数据库出错（{ $cause }）
records-io = 无法使用 { $path }：{ $cause }
records-set-aside = 成绩文件已损坏，原文件另存为 { $path }（找回了 { $rescued } 条成绩）
