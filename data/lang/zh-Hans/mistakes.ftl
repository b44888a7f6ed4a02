title-mistakes = 错题本
