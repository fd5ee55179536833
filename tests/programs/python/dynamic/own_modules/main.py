"""Packages, circular imports, and modules that are run again or fail."""
import importlib
import os
import pickle
import sys

import plain.tool
import shop.parts.wheel as wheel
from shop import *

print(cart.Line(wheel.NAME, 2), plain.tool.where(), shop_name, "hidden" in globals())
print(pickle.loads(pickle.dumps(cart.Line("bolt", 1))), cart.Line.__module__, cart.__doc__)
print(wheel.__package__, wheel.__spec__.name, os.path.basename(sys.modules["shop"].__path__[0]))
print(os.path.relpath(wheel.__file__, os.path.dirname(__file__)), __name__, __package__)
wheel.NAME = "patched"
print(wheel.name(), importlib.reload(wheel).name(), importlib.import_module("shop.cart") is cart)
for attempt in range(2):
    try:
        import broken
    except ImportError as error:
        print(str(error).split(" (")[0], "broken" in sys.modules)
try:
    from shop import nothing
except ImportError as error:
    print(error.name)
