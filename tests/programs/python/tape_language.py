HELLO = ("++++++++[>++++[>++>+++>+++>+<<<<-]>+>+>->>+[<]<-]>>.>---.+++++++..+++.>>.<-.<.+++."
         "------.--------.>>+.>++.")


def run(program, given=""):
    partner, opened = {}, []
    for at, op in enumerate(program):
        if op == "[":
            opened.append(at)
        elif op == "]":
            partner[at] = opened.pop()
            partner[partner[at]] = at
    tape, head, at, output, pending = [0] * 32, 0, 0, [], iter(given)
    while at < len(program):
        op = program[at]
        if op in "<>":
            head += 1 if op == ">" else -1
        elif op in "+-":
            tape[head] = (tape[head] + (1 if op == "+" else -1)) % 256
        elif op == ".":
            output.append(chr(tape[head]))
        elif op == ",":
            tape[head] = ord(next(pending, "\0"))
        elif (op == "[") == (tape[head] == 0):
            at = partner[at]
        at += 1
    return "".join(output)


print(run(HELLO), end="")
print(run(">,[>,]<[.<]", "stressed"), repr(run("-.")))
