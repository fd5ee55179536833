class Temperature:
    def __init__(self, celsius):
        self.celsius = celsius

    @property
    def celsius(self):
        print("get", end=" ")
        return self._celsius

    @celsius.setter
    def celsius(self, value):
        if value < -273.15:
            raise ValueError(f"{value} is too cold")
        print("set", end=" ")
        self._celsius = value

    @celsius.deleter
    def celsius(self):
        del self._celsius

    fahrenheit = property(lambda self: self.celsius * 9 / 5 + 32)


class Rounded(Temperature):
    @property
    def fahrenheit(self):
        return round(super().fahrenheit)


t = Rounded(21)
t.celsius += 0.5
print(t.fahrenheit, Temperature(-40).fahrenheit)
try:
    t.celsius -= 300
except ValueError as error:
    print(error)
try:
    t.fahrenheit = 0
except AttributeError as error:
    print(error)
del t.celsius
print(hasattr(t, "celsius"))
