class Node:
    __slots__ = ("key", "left", "right", "height")

    def __init__(self, key):
        self.key = key
        self.left = self.right = None
        self.height = 1


def height(node):
    return node.height if node else 0


def refresh(node):
    node.height = 1 + max(height(node.left), height(node.right))
    return node


def rotate_right(node):
    top = node.left
    node.left, top.right = top.right, node
    refresh(node)
    return refresh(top)


def rotate_left(node):
    top = node.right
    node.right, top.left = top.left, node
    refresh(node)
    return refresh(top)


def insert(node, key):
    if node is None:
        return Node(key)
    if key < node.key:
        node.left = insert(node.left, key)
    elif key > node.key:
        node.right = insert(node.right, key)
    lean = height(node.left) - height(node.right)
    if lean > 1:
        if key > node.left.key:
            node.left = rotate_left(node.left)
        return rotate_right(node)
    if lean < -1:
        if key < node.right.key:
            node.right = rotate_right(node.right)
        return rotate_left(node)
    return refresh(node)


def walk(node):
    if node:
        yield from walk(node.left)
        yield node.key
        yield from walk(node.right)


for keys in (range(20), [i * 37 % 101 for i in range(300)], "the quick brown fox jumps".split()):
    root = None
    for key in keys:
        root = insert(root, key)
    print(root.key, root.height, list(walk(root))[:12])
