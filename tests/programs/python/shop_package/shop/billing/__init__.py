print("billing starts")
