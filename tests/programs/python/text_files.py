with open("notes.txt", "w", encoding="utf-8") as out:
    print(out.write("première ligne\n"))
    out.writelines(["second\n", "\n", "  fourth 😀  \n"])
    print("x", 1, 2.5, sep=";", file=out)
print(out.closed, out.name, out.mode)

with open("notes.txt", "a", encoding="utf-8") as out:
    out.write("no newline")

with open("notes.txt", encoding="utf-8") as source:
    print(repr(source.read(6)), repr(source.readline()))
    print(source.readlines(), repr(source.read()), repr(source.readline()))

with open("notes.txt", "r", encoding="utf-8") as source:
    for number, line in enumerate(source, 1):
        print(number, len(line), line.strip())

with open("endings.txt", "w", encoding="utf-8", newline="") as out:
    out.write("dos\r\nmac\runix\n")
for newline in (None, ""):
    with open("endings.txt", encoding="utf-8", newline=newline) as source:
        print(list(source))

try:
    source.read()
except ValueError as error:
    print(error)
try:
    open("absent.txt", encoding="utf-8")
except FileNotFoundError as error:
    print(error, error.errno, error.filename, isinstance(error, OSError))
try:
    open("notes.txt", "x", encoding="utf-8")
except FileExistsError as error:
    print(error)
