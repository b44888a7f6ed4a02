title-marks = 批改
