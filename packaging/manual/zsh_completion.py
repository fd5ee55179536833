"""Completion for zsh: a function for each command."""

import re
from shlex import quote

from usage import Command, Option, Value

WITH_COMMANDS = """\
    local curcontext=$curcontext state line commands=(
{commands}
    )
    _arguments -C {options} \\
        '1:command:{{_describe command commands}}' '*::argument:->arguments' && return
    [[ $state == arguments ]] && _call_function - {function}_${{words[1]//-/_}}
"""


def escaped(text: str) -> str:
    return re.sub(r"([][\\:])", r"\\\1", text)


def specifications(option: Option) -> list[str]:
    action = {
        Value.NONE: "",
        Value.CHOICE: f"({' '.join(option.choices)})",
        Value.FOLDER: "_files -/",
        Value.PROGRAM: "_command_names -e",
        Value.FILE: "_files",
        Value.OTHER: " ",
    }[option.takes]
    explanation = f"[{escaped(option.description)}]" if option.description else ""
    if not action:
        return [quote(name + explanation) for name in option.names]
    # Many options may be repeated, and a long one may be joined to its value by "=".
    value = f":{escaped(option.value)}:{action}"
    names = [name + "=" if name.startswith("--") else name for name in option.names]
    return [quote(f"*{name}{explanation}{value}") for name in names]


def function_for(command: Command) -> str:
    each = [text for option in command.options for text in specifications(option)]
    options = " \\\n        ".join(each)
    if command.commands:
        entries = [quote(f"{child.name}:{child.description}") for child in command.commands]
        listed = "\n".join(f"        {entry}" for entry in entries)
        body = WITH_COMMANDS.format(commands=listed, options=options, function=command.identifier)
    else:
        body = f"    _arguments -S {options} \\\n        '*:file:_files'\n"
    return f"{command.identifier}() {{\n{body}}}\n"


def zsh_completion(program: Command) -> str:
    functions = [function_for(command) for command in program.walk()]
    return "\n".join([f"#compdef {program.path}\n", *functions, f'{program.identifier} "$@"\n'])
