title-term = 學期總覽
