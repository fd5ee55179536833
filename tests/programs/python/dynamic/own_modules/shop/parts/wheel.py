from .. import cart

NAME = "wheel"
print("wheel sees", cart.__name__)


def name():
    return NAME
