from __future__ import annotations

from grammar import Parser
from machine import Machine, RunError

PROGRAMS: list[str] = [
    "a = 1 ; n = 25 ; while n { a = a * n ; n = n - 1 } ; print a",
    "x = 3 ; while x { print ( x - 5 ) / 2 ; x = x - 1 }",
    "print y + 1",
    "print 1 / 0",
]


def main() -> None:
    for source in PROGRAMS:
        try:
            Machine().run(Parser(source).block())
        except RunError as error:
            print("error:", error, "from", repr(error.__cause__))


if __name__ == "__main__":
    main()
