class ConfigError(RuntimeError):
    pass


def load(how):
    try:
        return {}["port"]
    except KeyError as error:
        if how == "from":
            raise ConfigError("no port") from error
        if how == "none":
            raise ConfigError("no port", 2) from None
        if how == "class":
            raise ConfigError
        try:
            int("eighty")
        except ValueError:
            if how == "nested":
                raise ConfigError("deep")
        raise
    finally:
        if how == "finally":
            [].pop()


for how in ("from", "none", "class", "nested", "again", "finally"):
    try:
        load(how)
    except Exception as e:
        print(how, repr(e), e.args, repr(e.__cause__), e.__suppress_context__)
        link = e
        while link := link.__context__:
            print("   during", repr(link))
try:
    raise
except RuntimeError as e:
    print(e, e.__context__)
