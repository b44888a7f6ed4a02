title-classes = Classes
