"""Legal spellings that a tidy program never uses."""
a = 1; b = 2;
if a: print("one line"); print("two statements")
total = a + \
    b
values = [
    1,  # a comment inside brackets

        2,
]
def tabbed(x,):
	if x:
		return x,
	return
class Tiny: size = 1; name = "tiny"
while a < 3: a += 1
else: print(total, values, tabbed(1), tabbed(0), Tiny . size, a)
        # a comment at a strange depth
match = case = type = 3
print(match + case, type, - - 1, +-+1, not not 2, 2 ** -1, -2 ** -2, ~-5, 1 .real, (((a))))
print(U"u" R'\d' F"{a}" rf"\{b}", """a "quoted"
word""", '#not a comment', __doc__, __name__, ...)
print(1 if a else 2 if b else 3, (lambda: (yield))().send(None), 1 + 2 << 3 & 0xff | 1 ^ 2)
annotated: int
() = []
