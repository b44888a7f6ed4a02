title-term = 学期总览
