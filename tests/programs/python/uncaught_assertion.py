class Stack:
    def __init__(self):
        self.items = []

    def push(self, item):
        self.items.append(item)

    def pop(self):
        assert self.items, "pop from an empty stack"
        return self.items.pop()


def balanced(text):
    stack = Stack()
    for char in text:
        if char in "([{":
            stack.push(char)
        elif char in ")]}" and stack.pop() + char not in ("()", "[]", "{}"):
            return False
    return not stack.items


assert balanced(""), print("a message is only worked out on failure")
for text in ("(a[b]{c})", "(]", "((", "())", "()"):
    print(text, end=" ")
    print(balanced(text))
