class Link:
    def __init__(self, key=None, value=None):
        self.key, self.value = key, value
        self.prev = self.next = self


class Cache:
    def __init__(self, capacity):
        self.capacity = capacity
        self.links = {}
        self.head = Link()

    def _unlink(self, link):
        link.prev.next, link.next.prev = link.next, link.prev

    def __setitem__(self, key, value):
        if key in self.links:
            self._unlink(self.links[key])
        link = self.links[key] = Link(key, value)
        link.prev, link.next = self.head, self.head.next
        link.prev.next = link.next.prev = link
        if len(self) > self.capacity:
            oldest = self.head.prev
            self._unlink(oldest)
            del self.links[oldest.key]

    def __getitem__(self, key):
        self[key] = value = self.links[key].value
        return value

    def __len__(self):
        return len(self.links)

    def __iter__(self):
        link = self.head.next
        while link is not self.head:
            yield link.key
            link = link.next


cache = Cache(3)
for key in "abcabdaebfa":
    try:
        print("hit ", key, cache[key], end=" ")
    except KeyError as missing:
        cache[key] = ord(key)
        print("miss", missing, end=" ")
    print(*cache, sep=">")
