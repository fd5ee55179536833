print("reporter starts")
import settings

level = "the reporter's own"
settings.names.append(__name__)


def show():
    print(settings.level, settings.names, level)
