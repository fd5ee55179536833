class Dice:
    state = 7

    @classmethod
    def roll(cls, sides):
        cls.state = (cls.state * 1103515245 + 12345) & 0x7FFFFFFF
        return (cls.state >> 16) % sides + 1


class Fighter:
    def __init__(self, name, health=20, **unused):
        self.name, self.health = name, health

    def __bool__(self):
        return self.health > 0

    def damage(self):
        return Dice.roll(6)

    def hurt(self, amount):
        self.health -= amount


class Armoured(Fighter):
    def __init__(self, *args, armour=1, **kwargs):
        super().__init__(*args, **kwargs)
        self.armour = armour

    def hurt(self, amount):
        super().hurt(max(amount - self.armour, 0))


class Furious(Fighter):
    def damage(self):
        return super().damage() * (1.5 if self.health < 10 else 1)


class Champion(Armoured, Furious):
    pass


fighters = [Champion("champion", armour=2), Furious("troll", health=28), Fighter("rat", 5)]
while len(fighters) > 1:
    attacker, target = fighters[:2]
    target.hurt(hit := attacker.damage())
    print(f"{attacker.name.title()} hits {target.name} for {hit}, leaving {target.health}")
    fighters = list(filter(None, fighters[1:] + [attacker]))
print("winner:", fighters[0].name)
