reply-no-answer = no final answer was found in the reply
