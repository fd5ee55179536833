# Prints those of the top-level modules named on standard input that cannot be found. It imports
# none of them.
import sys

if sys.path and sys.path[0] == "":
    del sys.path[0]  # The current folder must not shadow the modules below.

from importlib.util import find_spec

for name in sys.stdin.buffer.read().split():
    module = name.decode()
    if module not in sys.modules and find_spec(module) is None:
        sys.stdout.buffer.write(b"\nmissing " + name + b"\n")
