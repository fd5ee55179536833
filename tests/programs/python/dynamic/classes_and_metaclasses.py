"""How classes are made: metaclasses, descriptors, super(), and the library's class builders."""
import abc
import collections
import dataclasses
import enum
import pickle
import typing


class Recorder(dict):
    def __setitem__(self, name, value):
        print("binds", name)
        super().__setitem__(name, value)


class Meta(type):
    @classmethod
    def __prepare__(mcs, name, bases, **options):
        return Recorder(given=options["colour"])

    def __new__(mcs, name, bases, names, **options):
        return super().__new__(mcs, name, bases, dict(names))


class Painted(metaclass=Meta, colour="red"):
    """Has a colour."""
    shade: str = given + "dish"
    squares = [n * n for n in range(3)]

    def owner(self):
        return __class__.__name__


print(Painted.shade, Painted.squares, Painted().owner(), Painted.__annotations__, Painted.__doc__)


class Positive:
    def __set_name__(self, owner, name):
        self.name = "_" + name

    def __get__(self, instance, owner=None):
        return self if instance is None else getattr(instance, self.name)

    def __set__(self, instance, value):
        if value <= 0:
            raise ValueError(self.name)
        setattr(instance, self.name, value)


class Shape(abc.ABC):
    kinds = []

    def __init_subclass__(cls, label=None, **rest):
        super().__init_subclass__(**rest)
        cls.kinds.append(label)

    def __class_getitem__(cls, item):
        return f"{cls.__name__} of {item}"

    def __new__(cls, *arguments):
        return super().__new__(cls)

    @abc.abstractmethod
    def area(self): ...


class Square(Shape, label="square"):
    side = Positive()

    def __init__(self, side):
        self.side = side
        self.__secret = 1

    def area(self):
        return self.side ** 2


print(Square(3).area(), Shape.kinds, Square[4], vars(Square(2)), type(vars(Shape)["__new__"]))
for make in (Shape, lambda: Square(0), lambda: super()):
    try:
        make()
    except (TypeError, ValueError, RuntimeError) as error:
        print(type(error).__name__)

T = typing.TypeVar("T")


@dataclasses.dataclass(order=True, frozen=True)
class Box(typing.Generic[T]):
    content: T
    tags: list[str] = dataclasses.field(default_factory=list)


class Colour(enum.Flag):
    RED = enum.auto()
    BLUE = enum.auto()
    PURPLE = RED | BLUE


class Pair(typing.NamedTuple):
    left: int
    right: int = 0


Point = collections.namedtuple("Point", "x y")
Size = enum.Enum("Size", "SMALL LARGE")
Made = type("Made", (), {"twice": lambda self, n: 2 * n, "__class_getitem__": lambda cls, n: -n})
things = [Box(1, ["a"]), Colour.PURPLE, Pair(1), Point(1, 2), Size.LARGE, Made, Square]
print(pickle.loads(pickle.dumps(things)), Box.__orig_bases__, T.__module__, Made().twice(Made[4]))


def local_class(limit):
    class Limited:
        most = limit
        doubled = [limit * 2 for _ in "ab"]

    return Limited


print(local_class(3).__qualname__, local_class(3).doubled, local_class(4).most)
