"""Writes the man pages and the shells' completion, from the programs in a folder.

Usage: generate.py PROGRAMS VERSION SHARE
"""

import sys
from pathlib import Path

from bash_completion import bash_completion
from fish_completion import fish_completion
from man_page import man_page
from usage import read_programs
from zsh_completion import zsh_completion


def main() -> None:
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    folder, version, share = sys.argv[1:]
    for program in read_programs(Path(folder)):
        name = program.name
        template = Path(__file__).with_name(f"{name}.1.in").read_text(encoding="utf-8")
        files = {
            f"man/man1/{name}.1": man_page(template, program, version),
            f"bash-completion/completions/{name}": bash_completion(program),
            f"zsh/site-functions/_{name}": zsh_completion(program),
            f"fish/vendor_completions.d/{name}.fish": fish_completion(program),
        }
        for place, text in files.items():
            path = Path(share, place)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
