def where():
    return eval("__name__"), globals()["__package__"]
