import evens

evens.attempts += 1
print("fragile runs again")
RATIO = 1 / 0
