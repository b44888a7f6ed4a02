title-classes = 班級
