def build(text):
    counts = {}
    for char in text:
        counts[char] = counts.get(char, 0) + 1
    forest = [(count, char) for char, count in counts.items()]
    while len(forest) > 1:
        forest.sort(key=lambda tree: -tree[0])
        (a, left), (b, right) = forest.pop(), forest.pop()
        forest.append((a + b, (left, right)))
    return forest[0][1]


def codes(tree, prefix=""):
    if type(tree) is str:
        return {tree: prefix}
    return {**codes(tree[0], prefix + "0"), **codes(tree[1], prefix + "1")}


message = "she sells sea shells by the sea shore"
tree = build(message)
table = codes(tree)
for char, code in sorted(table.items(), key=lambda kv: (len(kv[1]), kv[0])):
    print(repr(char), code.rjust(7))
bits = "".join(map(table.get, message))
print(len(bits), hex(int(bits, 2)))
decoded, node = [], tree
for bit in bits:
    node = node[int(bit)]
    if isinstance(node, str):
        decoded += node
        node = tree
print("".join(decoded))
