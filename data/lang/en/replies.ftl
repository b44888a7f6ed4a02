reply-no-answer = no final answer was found in the reply
reply-phrase = answer is
reply-weak-phrase = expression is | equation is | solution is | expression: | equation: | solution: | formula:
