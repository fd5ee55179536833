from . import catalogue


class Basket:
    def __init__(self):
        self.lines = {}

    def add(self, name, count):
        self.lines[name] = self.lines.get(name, 0) + catalogue.price(name) * count
