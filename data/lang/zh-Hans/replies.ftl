reply-no-answer = 回复里没有找到最终答案
reply-phrase = 答案是 | 答案为
reply-weak-phrase = 算式： | 表达式： | 算式是 | 算式为 | 表达式是 | 表达式为
