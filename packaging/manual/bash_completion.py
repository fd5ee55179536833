"""Completion for bash. It needs nothing from the bash-completion package."""

from shlex import quote

from usage import Command, Option, Value

FUNCTION = """\
{function}() {{
    local current=$2 previous=${{COMP_WORDS[COMP_CWORD - 1]}} command={program} word words=
    [[ $previous != = ]] || previous=${{COMP_WORDS[COMP_CWORD - 2]}}
    COMPREPLY=()
    for word in "${{COMP_WORDS[@]:1:COMP_CWORD-1}}"; do
        case "$command $word" in
        *' --') compopt -o default; return ;;
{descents}
        esac
    done
    case "$command $previous" in
{values}
    esac
    case "$command $current" in
{words}
    *) compopt -o default; return ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}}
complete -F {function} {program}
"""


def offer_for(option: Option) -> str:
    return {
        Value.CHOICE: f'COMPREPLY=($(compgen -W {quote(" ".join(option.choices))} -- "$current"))',
        Value.FOLDER: "compopt -o dirnames",
        Value.PROGRAM: 'compopt -o filenames; mapfile -t COMPREPLY < <(compgen -c -- "$current")',
        Value.FILE: "compopt -o default",
        Value.OTHER: ":",
    }[option.takes]


def bash_completion(program: Command) -> str:
    descents, values, options, commands = [], [], [], []
    for command in program.walk():
        names = " ".join(name for option in command.options for name in option.names)
        options.append(f"    {quote(command.path + ' -')}*) words={quote(names)} ;;")
        if command.commands:
            names = " ".join(child.name for child in command.commands)
            pattern = f'{quote(command.path)}" $current"'
            commands.append(f"    {pattern}) words={quote(names)} ;;")
        for child in command.commands:
            descents.append(f'        {quote(child.path)}) command+=" $word" ;;')
        for option in command.options:
            if option.names and option.takes != Value.NONE:
                pattern = " | ".join(quote(f"{command.path} {name}") for name in option.names)
                values.append(f"    {pattern}) {offer_for(option)}; return ;;")
    return FUNCTION.format(
        function=program.identifier,
        program=program.path,
        descents="\n".join(descents),
        values="\n".join(values),
        words="\n".join(options + commands),
    )
