import math


def sigmoid(x):
    return 1 / (1 + math.exp(-x))


def dot(a, b):
    total = 0
    for i in range(len(a)):
        total += a[i] * b[i]
    return total


GATES = {"and": [0, 0, 0, 1], "or": [0, 1, 1, 1], "nand": [1, 1, 1, 0]}
INPUTS = [(a, b, 1) for a in (0, 1) for b in (0, 1)]

for gate, wanted in GATES.items():
    weights = [0, 0, 0]
    for epoch in range(200):
        loss = 0
        for inputs, target in zip(INPUTS, wanted):
            output = sigmoid(dot(weights, inputs))
            loss -= math.log(output if target else 1 - output)
            for i, x in enumerate(inputs):
                weights[i] += 0.5 * (target - output) * x
    print(gate, [round(w, 6) for w in weights], f"{loss:.6f}",
          [dot(weights, inputs) > 0 for inputs in INPUTS])
