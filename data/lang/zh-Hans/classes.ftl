title-classes = 班级
