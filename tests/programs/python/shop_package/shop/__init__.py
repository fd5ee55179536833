print("shop starts")
from .basket import Basket

VERSION = (1, 2)
