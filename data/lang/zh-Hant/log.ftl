log-lowest-level-shown = 顯示的最低層級
log-all = 全部
log-info = 資訊
log-warnings = 警告
log-errors = 錯誤
log-empty = 日誌裡沒有這個層級的紀錄。
log-some-entries-are-missing = 有些紀錄沒能寫入。
