log-lowest-level-shown = 显示的最低级别
log-all = 全部
log-info = 信息
log-warnings = 警告
log-errors = 错误
log-empty = 日志里没有这个级别的记录。
log-some-entries-are-missing = 有些记录没能写入。
