"""The cart."""
import collections

from .parts import wheel

Line = collections.namedtuple("Line", "item count")
