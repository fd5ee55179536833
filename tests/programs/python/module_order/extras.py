print("extras starts")
VALUE = 2 ** 65
