def after_loops(n):
    i = "untouched"
    for i in range(n):
        pass
    print(i, end=" ")
    for j in range(10, 0, -3):
        if j < n:
            break
    else:
        print("no break", end=" ")
    print(j, end=" ")
    for k in range(n):
        n -= 1
        k *= 10
        print(k, end=",")
    print(n)


for size in (0, 1, 5):
    after_loops(size)
x = "outer"
print([x for x in range(3)], x, size)
for key, (left, *right) in {"a": "xyz", "b": "q"}.items():
    pass
print(key, left, right)
for i in range(2):
    for i in range(5, 7):
        continue
    print(i)
slot = [None]
for slot[0] in "abc":
    pass
n = 3
while n:
    n -= 1
    for _ in ():
        pass
    else:
        continue
    print("never")
else:
    print(slot, n)
