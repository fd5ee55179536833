"""Builds and drops many full binary trees, while one stays alive."""
import sys


def build(depth):
    if depth == 0:
        return (None, None)
    return (build(depth - 1), build(depth - 1))


def count(tree):
    left, right = tree
    if left is None:
        return 1
    return 1 + count(left) + count(right)


def main():
    deepest = int(sys.argv[1]) if len(sys.argv) > 1 else 8
    print(f"stretch tree of depth {deepest + 1}\t check: {count(build(deepest + 1))}")
    long_lived = build(deepest)
    for depth in range(4, deepest + 1, 2):
        trees = 2 ** (deepest - depth + 4)
        nodes = 0
        for _ in range(trees):
            nodes += count(build(depth))
        print(f"{trees}\t trees of depth {depth}\t check: {nodes}")
    print(f"long lived tree of depth {deepest}\t check: {count(long_lived)}")


if __name__ == "__main__":
    main()
