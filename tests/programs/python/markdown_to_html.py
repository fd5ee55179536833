DOCUMENT = """# Shopping *list*
Bring `bags` & <coins>.
Be *quick*.

- apples
- *ripe* pears
## Done"""


def inline(text):
    for char, entity in (("&", "amp"), ("<", "lt"), (">", "gt")):
        text = text.replace(char, "&" + entity + ";")
    for mark, tag in {"*": "em", "`": "code"}.items():
        parts = text.split(mark)
        parts[1::2] = ["<{0}>{1}</{0}>".format(tag, part) for part in parts[1::2]]
        text = "".join(parts)
    return text


def convert(lines):
    block = None
    for line in lines + [""]:
        wanted = "ul" if line.startswith("- ") else "p" if line and line[0] != "#" else None
        if wanted != block:
            if block:
                yield f"</{block}>"
            if wanted:
                yield f"<{wanted}>"
            block = wanted
        if level := len(line) - len(line.lstrip("#")):
            yield f"<h{level}>{inline(line[level:].strip())}</h{level}>"
        elif line:
            yield f"  <li>{inline(line[2:])}</li>" if block == "ul" else "  " + inline(line)


print(*convert(DOCUMENT.split("\n")), sep="\n")
