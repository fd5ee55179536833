"""Text files: line endings, encodings, positions, errors, and files that are never closed."""

state = 3


def pick(choices):
    global state
    state = (state * 1103515245 + 12345) % 2147483648
    return choices[(state >> 8) % len(choices)]


def show(action, *arguments):
    try:
        print(ascii(action(*arguments)))
    except (OSError, ValueError, TypeError) as error:
        print(type(error).__name__, ascii(str(error)))


def save_bytes(text):
    with open("data.txt", "w", encoding="latin-1", newline="") as file:
        file.write(text)


def read_with(**options):
    with open("data.txt", **options) as file:
        return file.read()


# The filler puts a character or a line ending across the end of the first buffer.
for _ in range(60):
    filler = pick([0, 0, 8185, 8190, 8191])
    body = "".join([pick(["a", "bc", "\n", "\r", "\r\n", "é", "😀"]) for _ in range(25)])
    with open("data.txt", "w", encoding="utf-8", newline=pick(["", "\n", "\r", "\r\n"])) as file:
        print(file.write("x" * filler + body), file.tell())
    with open("data.txt", encoding="utf-8", newline=pick([None, "", "\n", "\r", "\r\n"])) as file:
        pieces = [pick([file.read, file.readline])(pick([-1, 0, 1, 2, 5, 8189])) for _ in range(6)]
        pieces += file.readlines(pick([-1, 3])) + list(file)
        print(ascii([(len(piece), piece[-30:]) for piece in pieces]))

for bad in ["a\xffb", "\xe2\x82", "\xe2\x82x", "\xed\xa0\x80", "\xc0\x80", "\xef\xbb\xbfa\xf0\x9f"]:
    save_bytes(bad)
    for encoding in ["UTF8", "ascii", "ISO-8859-1"]:
        for errors in [None, "ignore", "replace", "surrogateescape", "backslashreplace"]:
            show(lambda name, how: read_with(encoding=name, errors=how), encoding, errors)

for text in ["aé", "a€€b", "\udc80\ud800", "😀"]:
    for encoding in ["utf-8", "ascii", "latin-1"]:
        for errors in [None, "ignore", "replace", "backslashreplace"]:
            with open("data.txt", "w", encoding=encoding, errors=errors) as file:
                show(file.write, text)
            print(ascii(read_with(encoding="latin-1")))

for mode in ["w", "a"]:
    with open("data.txt", mode, encoding="utf-8-sig") as file:
        file.write("marked")
print(ascii(read_with(encoding="utf-8")), read_with(encoding="utf-8-sig"))

with open("data.txt", "w", encoding="ascii", errors="replace") as file:
    file.write("é\n")
    file.reconfigure(encoding="utf-8", newline="\r", line_buffering=True)
    print(file.write("é\n"), file.errors, ascii(read_with(encoding="latin-1", newline="")))
with open("data.txt", encoding="utf-8") as file:
    file.readline()
    show(lambda: file.reconfigure(encoding="ascii"))

with open("data.txt", "w+", encoding="utf-8") as file:
    file.write("één\ntwo\nthree\n")
    print(file.seek(0), file.readline(), file.tell(), file.seek(0, 1), file.seek(0, 2))
    file.seek(6)
    print("TWO", end="", file=file, flush=True)
    print(repr(file.readline()), next(file))
    show(file.tell)
    for place in [(1, 1), (-1, 2), (-1,), (0, 3)]:
        show(file.seek, *place)
with open("data.txt", "a+", encoding="utf-8") as file:
    print(file.tell(), repr(file.read()), file.write("four"), file.seek(0), repr(file.read()), file)
for method in [file.read, file.readlines, file.flush, file.tell, file.readable, file.close]:
    show(method)
with open("data.txt", encoding="utf-8") as file:
    show(file.write, "x")
    show(file.read, "x")
with open("data.txt", "a", encoding="utf-8") as file:
    show(file.readline)
    show(file.write, None)
    show(file.writelines, ["x", 1])
for arguments in [("a", "rw"), ("a", "q"), ("a", ""), ("a\0",), (None,), ("",)]:
    show(open, *arguments)

open("data.txt", "w", encoding="utf-8").write("dropped")
open("data.txt", "a", encoding="utf-8").write(" twice")
print(sum(len(open("data.txt", encoding="utf-8").read()) for _ in range(3000)))
with open("data.txt", "a", encoding="utf-8") as file:
    open("data.txt", "a", encoding="utf-8").write(", first")
    file.write(", second")
print(read_with(encoding="utf-8"))
