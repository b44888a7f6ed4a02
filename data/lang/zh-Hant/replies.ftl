reply-no-answer = 回覆裡沒有找到最終答案
reply-phrase = 答案是 | 答案為
reply-weak-phrase = 算式： | 表達式： | 算式是 | 算式為 | 表達式是 | 表達式為
