title-term = The term
