"""Completion for fish."""

from usage import Command, Option, Value

FUNCTION = """\
# Whether the words before the cursor have reached this command, and no "--".
function {function}_is_at
    set -l path {program}
    for word in (commandline -opc)[2..]
        test "$word" = --; and return 1
        contains -- "$path $word" {paths}; and set path "$path $word"
    end
    test "$path" = "$argv[1]"
end
"""


def quoted(text: str) -> str:
    return "'" + text.replace("\\", "\\\\").replace("'", "\\'") + "'"


def switch_for(name: str) -> str:
    if name.startswith("--"):
        return f"-l {name[2:]}"
    return f"-s {name[1:]}" if len(name) == 2 else f"-o {name[1:]}"


def switches_for(option: Option) -> str:
    value = {
        Value.NONE: "",
        Value.CHOICE: f" -x -a {quoted(' '.join(option.choices))}",
        Value.FOLDER: " -x -a '(__fish_complete_directories)'",
        Value.PROGRAM: " -x -a '(__fish_complete_command)'",
        Value.FILE: " -r -F",
        Value.OTHER: " -x",
    }[option.takes]
    return f"{' '.join(map(switch_for, option.names))}{value} -d {quoted(option.description)}"


def fish_completion(program: Command) -> str:
    paths = " ".join(quoted(command.path) for command in program.walk())
    lines = [FUNCTION.format(function=program.identifier, program=program.path, paths=paths)]
    for command in program.walk():
        start = f'complete -c {program.path} -n "{program.identifier}_is_at {quoted(command.path)}"'
        for child in command.commands:
            lines.append(f"{start} -f -a {child.name} -d {quoted(child.description)}")
        lines += [f"{start} {switches_for(option)}" for option in command.options if option.names]
    return "\n".join(lines) + "\n"
