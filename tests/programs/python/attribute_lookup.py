class Counter:
    count = 0
    shared = []

    def bump(self):
        self.count += 1
        self.shared += [self.count]

    def name(self):
        return "method"


class Child(Counter):
    pass


a, b = Counter(), Child()
a.bump()
Counter.count = 10
b.bump()
print(a.count, b.count, Counter.count, Child.count, Counter.shared)
del a.count
print(a.count, hasattr(a, "extra"), getattr(a, "extra", "default"))
setattr(a, "extra", 1.5)
print(a.extra, hasattr(b, "extra"))

bound = a.name
for step in range(3):
    print(a.name(), b.name(), bound())
    if step == 0:
        a.name = lambda: "instance"
    else:
        Counter.name = lambda self: "patched " + type(self).__name__
try:
    del b.extra
except AttributeError as error:
    print(type(error).__name__)
try:
    print(Child.nothing)
except AttributeError as error:
    print(error)


class _Safe:
    __slots__ = ("__code",)

    def lock(self):
        self.__code = 7
        return self.__code


safe = _Safe()
print(safe.lock())
try:
    safe.__code = 8
except AttributeError as error:
    print(type(error).__name__)
