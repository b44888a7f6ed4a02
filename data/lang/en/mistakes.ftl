title-mistakes = Book of mistakes
