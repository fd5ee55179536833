from typing import Iterator, TypeVar, Union

V = TypeVar("V")
REMOVED = object()


class Table:
    def __init__(self) -> None:
        self.slots: list = [None] * 4
        self.used = 0

    def _probe(self, key: Union[int, str]) -> Iterator[int]:
        code = 5381
        for char in str(key):
            code = code * 33 + ord(char)
        for step in range(len(self.slots)):
            yield (code + step) % len(self.slots)

    def _find(self, key: Union[int, str]) -> int:
        for i in self._probe(key):
            slot = self.slots[i]
            if slot is None or slot is not REMOVED and slot[0] == key:
                return i
        raise AssertionError("full")

    def put(self, key: Union[int, str], value: V) -> V:
        if self.used * 3 >= len(self.slots) * 2:
            old, self.slots, self.used = self.slots, [None] * (len(self.slots) * 2), 0
            for slot in old:
                if isinstance(slot, tuple):
                    self.put(*slot)
        i = self._find(key)
        self.used += self.slots[i] is None
        self.slots[i] = key, value
        return value

    def __delitem__(self, key: Union[int, str]) -> None:
        self.slots[self._find(key)] = REMOVED


table = Table()
for n, word in enumerate("a rather long sentence with a few repeated words with".split()):
    table.put(word, n)
    table.put(n, word)
    if n % 3 == 0:
        del table[n]
print(table.used, ["x" if slot is REMOVED else slot for slot in table.slots])
