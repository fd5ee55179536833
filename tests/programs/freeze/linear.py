"""Uses NumPy, its metadata, a child process and the standard library's native modules."""
import bz2
import ctypes
import hashlib
import importlib.metadata
import lzma
import sqlite3
import ssl
import subprocess
import sys
import zlib

import numpy

print("%.3f %.3f" % tuple(numpy.linalg.solve([[2, 1], [1, 3]], [3, 5])))
print(importlib.metadata.version("numpy") == numpy.__version__)
print(sqlite3.connect(":memory:").execute("select 6 * 7").fetchone()[0])
print(all(each.decompress(each.compress(b"abc")) == b"abc" for each in (bz2, lzma, zlib)))
print(hashlib.sha256(b"").hexdigest()[:8], ctypes.sizeof(ctypes.c_int), ssl.HAS_SNI, flush=True)
subprocess.run([sys.executable, "-c", "import numpy; print(numpy.arange(4).sum())"], check=True)
print(sys.argv[1:])
sys.exit(3)
