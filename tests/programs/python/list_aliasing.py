a = [1, 2]
b = a
b += [3]
c = a
c = c + [4]
print(a, b, c, a is b, a is c)

grid = [[0] * 2] * 3
grid[0][0] = 9
shallow = grid[:]
shallow[1].append(5)
shallow[2] = "own"
print(grid, shallow)


def change(items, number, text, pair):
    items *= 2
    number += 1
    text += "!"
    pair += (3,)
    items = []


number, text, pair = 1, "hi", (1, 2)
change(a, number, text, pair)
print(b, number, text, pair)

holder = ([1], "x")
try:
    holder[0] += [2]
except TypeError as error:
    print(error, holder)

shared = dict.fromkeys("ab", [])
shared["a"].append(1)
a.extend(a)
loop = [1]
loop.append(loop)
shared["self"] = shared
print(shared, len(a), loop, loop[1][1][0])
s = t = {1}
s |= {2}
t = t | {3}
print(s, t)
