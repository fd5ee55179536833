print("parts start")
