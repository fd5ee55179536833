print("main starts as", __name__)
import settings
import reporter as report
from settings import level, names

print("main has", level, settings.level, settings.__name__)
settings.raise_level()
names.append("main")
print("a copy of the name, and the module's own:", level, settings.level)
settings.level = "loud"
report.show()


def late():
    import extras
    return extras.VALUE


print("before the late import")
print(late(), late())
import settings as again
print(again is settings, again is report.settings)
