import sys


class Guard:
    def __enter__(self):
        return self

    def __exit__(self, kind, error, traceback):
        print("leaving with", kind.__name__, error.code)


for code in (None, 0, 4, "message"):
    try:
        sys.exit(code)
    except Exception:
        print("SystemExit is no Exception")
    except SystemExit as stop:
        print(repr(stop.code))


def main():
    try:
        with Guard():
            sys.exit(3)
    finally:
        print("no newline at the end", end="")


main()
print("unreachable")
