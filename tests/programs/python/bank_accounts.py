class InsufficientFunds(Exception):
    def __init__(self, owner, missing):
        super().__init__(f"{owner} is {missing:.2f} short")
        self.missing = missing


class Account:
    next_number = 1000

    def __init__(self, owner, balance=0):
        self.owner = owner
        self._balance = balance
        self.history = []
        self.number = Account.next_number
        Account.next_number += 1

    @property
    def balance(self):
        return self._balance

    def deposit(self, amount):
        if amount <= 0:
            raise ValueError("deposit must be positive")
        self._balance += amount
        self.history.append(("in", amount))

    def withdraw(self, amount):
        if amount > self._balance:
            raise InsufficientFunds(self.owner, amount - self._balance)
        self._balance -= amount
        self.history.append(("out", amount))

    def __str__(self):
        return f"{type(self).__name__} #{self.number} {self.owner}: {self.balance}"


class Savings(Account):
    rate = 0.035

    def add_interest(self):
        self.deposit(round(self.balance * self.rate, 2))


current, savings = Account("shop", 100), Savings("club", 2500)
for amount in (30, 45.5, 80, -5):
    try:
        savings.deposit(amount)
        current.withdraw(amount)
    except (InsufficientFunds, ValueError) as error:
        print("refused:", error)
    print(current)
savings.add_interest()
print(savings, savings.history, current.history, sep="\n")
