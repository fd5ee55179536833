import math


class Shape:
    sides = 0

    def area(self):
        raise NotImplementedError(self.__class__.__name__ + " has no area")

    def __lt__(self, other):
        return self.area() < other.area()

    def __repr__(self):
        return "<%s sides=%d area=%.3f>" % (self.__class__.__name__, self.sides, self.area())


class Circle(Shape):
    def __init__(self, radius):
        self.radius = radius

    def area(self):
        return math.pi * self.radius ** 2


class Rectangle(Shape):
    sides = 4

    def __init__(self, width, height):
        self.width = width
        self.height = height

    def area(self):
        return self.width * self.height


class Square(Rectangle):
    def __init__(self, side):
        Rectangle.__init__(self, side, side)


shapes = [Circle(1.5), Rectangle(height=2, width=3.5), Square(2), Circle(radius=1)]
print(sorted(shapes), max(shapes), sep="\n")
print([s.area() for s in shapes], [isinstance(s, Rectangle) for s in shapes])
print(issubclass(Square, Shape), issubclass(Circle, (Square, Rectangle)))
try:
    print(Shape())
except NotImplementedError as e:
    print(repr(e))
