records-database = 無法使用 { $path }：資料庫出錯（{ $cause }）
records-io = 無法使用 { $path }：{ $cause }
records-set-aside = 成績檔案已損毀，原檔案另存為 { $path }（找回了 { $rescued } 筆成績）
records-newer = { $path } 來自更新的版本，已保持原樣，新的成績會留給那個版本
records-damaged = { $path } 已損毀，暫時無法另存並找回成績：{ $cause }
