print("settings starts")
level = 1
names = []


def raise_level():
    global level
    level += 1


if __name__ == "__main__":
    print("never, since this module is imported")
