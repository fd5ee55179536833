from typing import Iterator, Optional


class Trie:
    children: dict[str, "Trie"]
    count: int = 0

    def __init__(self) -> None:
        self.children = {}

    def add(self, word: str) -> None:
        node = self
        for letter in word:
            node = node.children.setdefault(letter, Trie())
        node.count += 1

    def find(self, prefix: str) -> Optional["Trie"]:
        if not prefix:
            return self
        child = self.children.get(prefix[0])
        return child and child.find(prefix[1:])

    def words(self, prefix: str = "") -> Iterator[str]:
        if self.count:
            yield prefix
        for letter, child in sorted(self.children.items()):
            yield from child.words(prefix + letter)

    def __contains__(self, word: str) -> bool:
        node = self.find(word)
        return node is not None and node.count > 0


trie = Trie()
for word in "tea ten to inn in tea team tenant über übel a".split():
    trie.add(word)
for prefix in ("te", "üb", "x", ""):
    node = trie.find(prefix)
    print(prefix or "(all)", list(node.words(prefix)) if node else None)
print("te" in trie, "tea" in trie, "zoo" not in trie, trie.find("tea").count, Trie.count)
