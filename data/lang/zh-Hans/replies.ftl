reply-no-answer = 回复里没有找到最终答案
