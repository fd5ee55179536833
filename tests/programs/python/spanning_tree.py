class DisjointSets:
    def __init__(self, size: int):
        self.parent = list(range(size))
        self.groups = size

    def find(self, x: int) -> int:
        while self.parent[x] != x:
            self.parent[x] = self.parent[self.parent[x]]
            x = self.parent[x]
        return x

    def union(self, a: int, b: int) -> bool:
        a, b = self.find(a), self.find(b)
        if a == b:
            return False
        self.parent[max(a, b)] = min(a, b)
        self.groups -= 1
        return True


points = [((i * i * 7) % 41, (i * 13) % 29) for i in range(25)]
edges = sorted((abs(x1 - x2) + abs(y1 - y2), i, j)
               for i, (x1, y1) in enumerate(points)
               for j, (x2, y2) in enumerate(points[:i]))
sets = DisjointSets(len(points))
tree = [edge for edge in edges if sets.union(*edge[1:])]
print(len(edges), sets.groups, sum(cost for cost, *_ in tree))
print(tree[-5:], sets.parent)
