title-marks = Marks
