title-mistakes = 錯題本
