class Env:
    def __init__(self, names=(), values=(), outer=None):
        self.table = dict(zip(names, values))
        self.outer = outer

    def find(self, name):
        if name in self.table:
            return self.table[name]
        if self.outer is None:
            raise NameError(name)
        return self.outer.find(name)


def read(tokens):
    token = tokens.pop()
    if token == "(":
        form = []
        while tokens[-1] != ")":
            form.append(read(tokens))
        tokens.pop()
        return form
    try:
        return int(token)
    except ValueError:
        return token


def evaluate(form, env):
    if isinstance(form, str):
        return env.find(form)
    if not isinstance(form, list):
        return form
    head, *rest = form
    if head == "quote":
        return rest[0]
    if head == "if":
        return evaluate(rest[1] if evaluate(rest[0], env) else rest[2], env)
    if head == "define":
        env.table[rest[0]] = evaluate(rest[1], env)
        return rest[0]
    if head == "lambda":
        return lambda *args: evaluate(rest[1], Env(rest[0], args, env))
    return evaluate(head, env)(*[evaluate(arg, env) for arg in rest])


top = Env()
top.table.update({"+": lambda *a: sum(a), "-": lambda a, b: a - b, "*": lambda a, b: a * b,
                  "<": lambda a, b: a < b, "max": max, "map": lambda f, xs: list(map(f, xs))})
for line in """(define fact (lambda (n) (if (< n 2) 1 (* n (fact (- n 1))))))
(fact 25)
(define adder (lambda (n) (lambda (m) (+ n m))))
(map (adder 10) (quote (1 2 3)))
(max 3 (+ 1 2 3) -9)
(missing 1)""".splitlines():
    try:
        print(evaluate(read(line.replace("(", " ( ").replace(")", " ) ").split()[::-1]), top))
    except NameError as e:
        print("unbound:", e)
