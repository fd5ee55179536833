"""Fills the @SYNOPSIS@, @OPTIONS@ and @COMMANDS@ of a man page."""

import re

from usage import Command, Option


def escaped(text: str) -> str:
    for character, name in {"\\": r"\e", "-": r"\-", "'": r"\(aq", "`": r"\(ga"}.items():
        text = text.replace(character, name)
    text = re.sub(r"[^\x00-\x7f]", lambda match: rf"\[u{ord(match[0]):04X}]", text)
    return r"\&" + text if text.startswith(".") else text


def styled(usage: str) -> str:
    """Options in bold, and what the reader replaces in italics."""

    def style(match: re.Match[str]) -> str:
        return rf"\f{'B' if match[0].startswith('-') else 'I'}{escaped(match[0])}\fR"

    return re.sub(r"-[\w-]*|\b[A-Z][A-Z_-]*\b", style, usage)


def synopsis(command: Command) -> str:
    return rf"\fB{escaped(command.path)}\fR {styled(command.arguments)}"


def option_list(options: list[Option]) -> list[str]:
    lines = []
    for group in dict.fromkeys(["", *(option.group for option in options)]):
        if group:
            lines += [".PP", escaped(group) + ":"]
        for option in options:
            if option.group == group:
                lines += [".TP", styled(option.label), escaped(option.description) or r"\&"]
    return lines


def command_section(command: Command) -> list[str]:
    own = [option for option in command.options if "--help" not in option.names]
    description = escaped(command.description.removesuffix(".") + ".")
    heading = f".SS {escaped(command.path)}"
    return [heading, synopsis(command), ".PP", description, *option_list(own)]


def man_page(template: str, program: Command, version: str) -> str:
    sections = [command_section(command) for command in program.walk() if command is not program]
    parts = {
        "VERSION": version,
        "SYNOPSIS": synopsis(program),
        "OPTIONS": "\n".join(option_list(program.options)),
        "COMMANDS": "\n".join(line for section in sections for line in section),
    }
    return re.sub(r"@([A-Z]+)@", lambda match: parts[match[1]], template)
