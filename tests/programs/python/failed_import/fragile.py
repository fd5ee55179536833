try:
    print(seen)  # noqa: F821
except NameError:
    print("fresh")
seen = 1
raise ValueError("not today")
