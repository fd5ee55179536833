SOURCE = """
    push 27      ; Collatz steps from 27
    store n
top:
    load n
    push 1
    eq
    jnz done
    load n
    push 2
    mod
    jnz odd
    load n
    push 2
    div
    jmp next
odd:
    load n
    push 3
    mul
    push 1
    add
next:
    store n
    jmp top
done:
"""
BINARY = dict(add=lambda a, b: a + b, mul=lambda a, b: a * b, div=lambda a, b: a // b,
              mod=lambda a, b: a % b, eq=lambda a, b: a == b)
code, labels = [], {}
for line in SOURCE.splitlines():
    line = line.partition(";")[0].strip()
    if line.endswith(":"):
        labels[line[:-1]] = len(code)
    elif line:
        code.append((line.split() + [None])[:2])

stack, memory, profile, pc, peak = [], {}, {}, 0, 0
while pc < len(code):
    op, arg = code[pc]
    pc += 1
    profile[op] = profile.get(op, 0) + 1
    if op in BINARY:
        stack[-2:] = [BINARY[op](*stack[-2:])]
    elif op == "push":
        stack.append(int(arg))
    elif op == "load":
        stack.append(memory[arg])
    elif op == "store":
        memory[arg] = stack.pop()
        peak = max(peak, memory[arg])
    elif op == "jmp" or stack.pop():
        pc = labels[arg]
print(labels, memory, peak, profile, sep="\n")
