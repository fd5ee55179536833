class Machine:
    PRICES = {"tea": 65, "soup": 120}

    def __init__(self):
        self.credit = 0
        self.stock = {name: 1 for name in self.PRICES}
        self.commands = {"coin": self.coin, "buy": self.buy, "refund": self.refund}

    def coin(self, value):
        self.credit += int(value)

    def buy(self, name):
        if not self.stock.get(name):
            return "sold out"
        if self.credit < self.PRICES[name]:
            return "insert %d more" % (self.PRICES[name] - self.credit)
        self.credit -= self.PRICES[name]
        self.stock[name] -= 1
        return name, self.refund()

    def refund(self):
        change = []
        for coin in (50, 20, 10, 5):
            while self.credit >= coin:
                self.credit -= coin
                change.append(coin)
        return change


machine = Machine()
for line in "coin 50;buy tea;coin 100;buy tea;buy tea;coin 20;kick;refund;coin".split(";"):
    verb, *arguments = line.split()
    try:
        print(f"{line:10}", machine.commands[verb](*arguments))
    except (KeyError, TypeError) as error:
        print(f"{line:10}", "?", error)
