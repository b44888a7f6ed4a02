reply-no-answer = 回覆裡沒有找到最終答案
