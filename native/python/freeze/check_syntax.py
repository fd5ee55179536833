# Prints the first syntax error of the source on standard input, as JSON; {} if it has none.
import json
import sys

try:
    compile(sys.stdin.buffer.read(), "<source>", "exec", dont_inherit=True)
    print("{}")
except SyntaxError as error:
    print(json.dumps({"line": error.lineno or 1, "column": error.offset or 1, "text": error.msg}))
except (ValueError, RecursionError, MemoryError) as error:
    print(json.dumps({"line": 1, "column": 1, "text": str(error)}))
