"""What each program accepts, read from the program itself."""

import json
import re
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from pathlib import Path
from typing import Any

NUMBERS = {"INT", "UINT", "FLOAT", "SECONDS", "ADDRESS", "I/N"}
WORDS = {"NAME", "NAME[=VALUE]", "SYMBOL", "PASS", "PASS,...", "A,B", "COLUMN", "RULE", "URL"}
WORDS |= {"WAY", "ROUTE", "MODULE", "REQUIREMENT", "all|1,3"}


class Value(Enum):
    """What a shell should offer after an option."""

    NONE = auto()
    CHOICE = auto()
    FOLDER = auto()
    PROGRAM = auto()
    FILE = auto()
    OTHER = auto()


@dataclass
class Option:
    names: list[str]
    value: str
    description: str
    label: str  # As the program's own help spells it.
    group: str = ""
    choices: list[str] = field(default_factory=list)

    @property
    def takes(self) -> Value:
        if not self.value:
            return Value.NONE
        if self.choices:
            return Value.CHOICE
        if self.value == "DIR":
            return Value.FOLDER
        if self.value in {"CC", "COMMAND"}:
            return Value.PROGRAM
        return Value.OTHER if self.value in NUMBERS | WORDS else Value.FILE


@dataclass
class Command:
    path: str  # As in "gcc-ai py compile".
    description: str = ""
    arguments: str = ""
    options: list[Option] = field(default_factory=list)
    commands: list["Command"] = field(default_factory=list)

    @property
    def name(self) -> str:
        return self.path.split()[-1]

    @property
    def identifier(self) -> str:
        return "_" + re.sub(r"\W", "_", self.path)

    def walk(self) -> Iterator["Command"]:
        yield self
        for command in self.commands:
            yield from command.walk()


def output_of(*words: str | Path) -> str:
    return subprocess.run(words, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def described_option(record: dict[str, Any]) -> Option:
    """CLI11 puts a check after the type's name, as in TEXT:{rank,decide}."""
    value, _, check = record["value"].partition(":")
    choices = check[1:-1].split(",") if check.startswith("{") else []
    default = f" [{record['default']}]" if value and record["default"] else ""
    description = record["description"] + default + (" (required)" if record["required"] else "")
    if record["positional"]:
        return Option([], "", description, record["names"][0].upper())
    label = f"{', '.join(record['names'])} {'|'.join(choices) or value}".strip()
    group = "" if record["group"] == "Options" else record["group"]
    return Option(record["names"], value, description, label, group, choices)


def described_command(record: dict[str, Any], parent: str = "") -> Command:
    path = f"{parent} {record['name']}".strip()
    arguments = ["COMMAND" if record["commands"] else "[OPTION...]"]
    for option in record["options"]:
        if option["positional"]:
            name = option["names"][0].upper()
            arguments.append(name if option["required"] else f"[{name}]")
    if record["passes_arguments_on"]:
        arguments.append("[-- ARGUMENT...]")
    options = [described_option(option) for option in record["options"]]
    commands = [described_command(command, path) for command in record["commands"]]
    return Command(path, record["description"], " ".join(arguments), options, commands)


def read_definitions(program: Path) -> Command:
    return described_command(json.loads(output_of(program, "describe")))


def listed_option(label: str, description: str) -> Option:
    spellings = [spelling.split(maxsplit=1) for spelling in label.split(", ")]
    names = [spelling[0] for spelling in spellings if spelling[0].startswith("-")]
    return Option(names, "".join(spellings[-1][1:]), description, label)


def read_help(program: Path) -> Command:
    """An entry is indented by two spaces, has two or more before its text, and may go on below."""
    usage, _, rest = output_of(program, "--help").partition("\n")
    command = Command(program.name, arguments=usage.rpartition(program.name)[2].strip())
    for entry in re.findall(r"^  \S.*(?:\n   +\S.*)*", rest, re.MULTILINE):
        label, _, text = entry.strip().replace("\n", " ").partition("  ")
        command.options.append(listed_option(re.sub("[<>]", "", label), " ".join(text.split())))
    if not command.options:
        raise ValueError(f"{program} --help lists no options.")
    return command


def read_programs(folder: Path) -> list[Command]:
    selfcc = read_help(folder / "selfcc")
    programs = [read_definitions(folder / "gcc-ai"), read_help(folder / "gcc-ai-workbench"), selfcc]

    # selfcc knows the targets and passes, also for the options of gcc-ai.
    by_name = {name: option for option in selfcc.options for name in option.names}
    triples = re.findall(r"\w+(?:-\w+)+", by_name["--target"].description)
    passes = output_of(folder / "selfcc", "--passes").split()
    by_name["-fno-PASS"].names = [f"-fno-{name}" for name in passes]
    for program in programs:
        for command in program.walk():
            for option in command.options:
                if option.value == "TRIPLE":
                    option.choices = triples
    return programs
