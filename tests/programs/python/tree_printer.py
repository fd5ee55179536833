FILES = {"src/main.c": 1200, "src/util/text.c": 45_000, "src/util/text.h": 800,
         "docs/guide.md": 3_400_000, "README": 12, "docs/img/logo.png": 1024}


def size(node):
    return node if isinstance(node, int) else sum(size(child) for child in node.values())


def human(count):
    for unit in ("B", "KiB", "MiB"):
        if count < 1024:
            break
        count /= 1024
    return f"{count:.3g} {unit}" if type(count) is float else f"{count} {unit}"


def draw(folder, indent=""):
    names = sorted(folder, key=lambda name: (not isinstance(folder[name], dict), name.lower()))
    for name in names:
        last = name == names[-1]
        print(f"{indent + ('└── ' if last else '├── ') + name:24}{human(size(folder[name])):>10}")
        if isinstance(folder[name], dict):
            draw(folder[name], indent + ("    " if last else "│   "))


root = {}
for path, length in FILES.items():
    *folders, name = path.split("/")
    node = root
    for folder in folders:
        node = node.setdefault(folder, {})
    node[name] = length
draw(root)
