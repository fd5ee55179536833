#!/usr/bin/python3
"""Writes the Unicode tables of the Python runtime, from what this CPython's own `str` does.

Usage: write-unicode-tables.py native/python/runtime/text/unicode_tables.c
"""

import sys
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

UNICODE_VERSION = "14.0.0"  # CPython 3.11's.
COLUMNS = 100
CHARACTERS = [chr(code) for code in range(sys.maxunicode + 1)]

Mapping = Callable[[str], str]


def is_case_ignorable(character: str) -> bool:
    """Python shows this only in `lower`, which looks past such characters for a final sigma."""
    return f"A{character}Σ".lower()[-1] == "ς" and f"{character}Σ".lower()[-1] == "σ"


PROPERTIES: dict[str, Callable[[str], bool]] = {
    "printable": str.isprintable,
    "alphabetic": str.isalpha,
    "decimal": str.isdecimal,
    "digit": str.isdigit,
    "numeric": str.isnumeric,
    "lower_case": str.islower,
    "upper_case": str.isupper,
    "title_case": lambda character: character.istitle() and not character.isupper(),
    "case_ignorable": is_case_ignorable,
    "identifier_start": str.isidentifier,
    "identifier_rest": lambda character: f"a{character}".isidentifier(),
}

# A mapping that names another holds only its differences from that one.
MAPPINGS: dict[str, tuple[Mapping, str | None]] = {
    "lower": (str.lower, None),
    "upper": (str.upper, None),
    "title": (str.title, "upper"),
    "folded": (str.casefold, "lower"),
}


@dataclass
class Run:
    """Code points at even steps, which all map to a code point that is `offset` away."""

    first: int
    last: int
    step: int
    offset: int

    def extend(self, code: int, offset: int) -> bool:
        step = code - self.last
        is_in_step = step <= 2 if self.first == self.last else step == self.step
        if offset != self.offset or not is_in_step:
            return False
        self.last, self.step = code, step
        return True


def array(declaration: str, items: list[str]) -> str:
    lines = ["   "]
    for item in items:
        if len(f"{lines[-1]} {item},") > COLUMNS:
            lines.append("   ")
        lines[-1] += f" {item},"
    return "\n".join([f"static const {declaration}[] = {{", *lines, "};\n"])


def property_table(name: str, holds: Callable[[str], bool]) -> str:
    bounds: list[str] = []
    for code, character in enumerate(CHARACTERS):
        if holds(character) != (len(bounds) % 2 == 1):
            bounds.append(hex(code))
    definition = f"const CodeSet py_{name}_codes = {{{name}_bounds, {len(bounds)}}};\n"
    return array(f"uint32_t {name}_bounds", bounds) + definition


def mapping_table(name: str, convert: Mapping, fallback: str | None) -> str:
    runs: list[Run] = []
    expansions: list[str] = []
    for code, character in enumerate(CHARACTERS):
        result = convert(character)
        if result == (MAPPINGS[fallback][0](character) if fallback else character):
            continue
        if len(result) > 1:
            codes = ", ".join(hex(ord(each)) for each in result)
            expansions.append(f"{{{code:#x}, {{{codes}}}}}")
        elif not (runs and runs[-1].extend(code, ord(result) - code)):
            runs.append(Run(code, code, 1, ord(result) - code))
    rows = [f"{{{run.first:#x}, {run.last - run.first}, {run.step}, {run.offset}}}" for run in runs]
    other = f"&py_to_{fallback}" if fallback else "NULL"
    members = f"{name}_runs, {len(runs)}, {name}_expansions, {len(expansions)}, {other}"
    return (
        array(f"CaseRun {name}_runs", rows)
        + array(f"CaseExpansion {name}_expansions", expansions)
        + f"const CaseMap py_to_{name} = {{{members}}};\n"
    )


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    if unicodedata.unidata_version != UNICODE_VERSION:
        sys.exit(f"This Python has Unicode {unicodedata.unidata_version}, not {UNICODE_VERSION}.")
    parts = [
        f"// Unicode {UNICODE_VERSION}, written by packaging/write-unicode-tables.py.\n",
        '#include "unicode.h"\n',
        "// clang-format off\n",
        *(property_table(name, holds) for name, holds in PROPERTIES.items()),
        *(mapping_table(name, *mapping) for name, mapping in MAPPINGS.items()),
        "// clang-format on\n",
    ]
    Path(sys.argv[1]).write_text("\n".join(parts), encoding="ascii")


if __name__ == "__main__":
    main()
