# Compiles the files that standard input lists, and prints those that this Python cannot parse.
# The bytecode names its source by a hash and not by a time, so it is the same in every build.
import sys

del sys.path[0]  # The current folder must not shadow the modules below.

import importlib.util
import json
import marshal
import os
import types

UNCHECKED_HASH, CHECKED_HASH = 1, 3


def is_ordered_by_address(constant, in_set=False):
    """Before 3.11 a set is written in the order of its hashes, and that of None is its address."""
    if isinstance(constant, types.CodeType):
        return is_ordered_by_address(constant.co_consts)
    if isinstance(constant, (tuple, frozenset)):
        in_set = in_set or isinstance(constant, frozenset)
        return any(is_ordered_by_address(item, in_set) for item in constant)
    return in_set and (constant is None or constant is Ellipsis)


def compile_file(path):
    with open(path, "rb") as file:
        source = file.read()
    code = compile(source, path, "exec", dont_inherit=True, optimize=0)
    if sys.version_info < (3, 11) and is_ordered_by_address(code):
        return
    # Someone may edit the program in place, so Python is to compare it with its source.
    kind = CHECKED_HASH if path.startswith("program/") else UNCHECKED_HASH
    target = importlib.util.cache_from_source(path)
    os.makedirs(os.path.dirname(target), exist_ok=True)
    with open(target, "wb") as file:
        file.write(importlib.util.MAGIC_NUMBER + kind.to_bytes(4, "little"))
        file.write(importlib.util.source_hash(source) + marshal.dumps(code))
    os.chmod(target, 0o644)


problems = {}
for path in json.load(sys.stdin.buffer):
    try:
        compile_file(path)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        problems[path] = "%s: %s" % (type(error).__name__, error)
print(json.dumps(problems))
