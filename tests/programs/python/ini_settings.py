TEXT = """
# Settings
[server]
Host = example.test
port=8080
ratio : 0.75

[flags]
debug = Yes
names = a, b ,c
broken line
"""


def convert(text):
    for kind in (int, float):
        try:
            return kind(text)
        except ValueError:
            pass
    if "," in text:
        return [convert(part.strip()) for part in text.split(",")]
    return {"yes": True, "no": False}.get(text.lower(), text)


settings, section = {}, None
for number, line in enumerate(TEXT.splitlines(), 1):
    line = line.strip()
    if not line or line.startswith(("#", ";")):
        continue
    if line[0] + line[-1] == "[]":
        section = settings[line.strip("[]")] = {}
        continue
    try:
        key, value = line.replace(":", "=", 1).split("=", maxsplit=1)
    except ValueError as error:
        print(f"line {number}: {error}")
    else:
        section[key.rstrip().lower()] = convert(value.lstrip())
print(settings)
