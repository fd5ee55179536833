# Prints where this Python finds the top-level module that standard input names, as a JSON list.
import sys

if sys.path[0] == "":
    del sys.path[0]

import importlib.util
import json
import os

spec = importlib.util.find_spec(sys.stdin.buffer.read().decode())
places = list(spec.submodule_search_locations or [spec.origin or ""]) if spec else []
print("\n" + json.dumps([os.path.abspath(place) for place in places if os.path.exists(place)]))
