"""check_application.py APP: checks a macOS application's seal and signatures, from their formats.

It prints each fault, or else how many resources are sealed.
"""
import hashlib
import os
import plistlib
import re
import struct
import sys

contents = os.path.join(sys.argv[1], "Contents")
faults = []


def read(path):
    with open(os.path.join(contents, path), "rb") as file:
        return file.read()


def expect(holds, fault):
    if not holds:
        faults.append(fault)


def commands_of(image):
    offset = 32
    for _ in range(struct.unpack_from("<I", image, 16)[0]):
        kind, size = struct.unpack_from("<II", image, offset)
        yield kind, image[offset : offset + size]
        offset += size


def check_pages(path):
    """Returns the parts of the signature by slot; none if the file has no signature."""
    image = read(path)
    places = [body for kind, body in commands_of(image) if kind == 0x1D]
    if not places:
        return {}
    start, size = struct.unpack_from("<II", places[0], 8)
    expect(start + size == len(image), path + ": the signature does not end the file")
    for kind, body in commands_of(image):
        if kind == 0x19 and body[8:18] == b"__LINKEDIT":
            memory, offset, length = struct.unpack_from("<QQQ", body, 32)
            expect(offset + length == len(image) and memory >= length, path + ": bad __LINKEDIT")
    parts = {}
    for index in range(struct.unpack_from(">I", image, start + 8)[0]):
        slot, offset = struct.unpack_from(">II", image, start + 12 + 8 * index)
        length = struct.unpack_from(">I", image, start + offset + 4)[0]
        parts[slot] = image[start + offset :][:length]
    hashes, _, _, count, limit, _, kind, _, bits = struct.unpack_from(">5I4B", parts[0], 16)
    if kind == 2:
        pages = [image[at : min(at + (1 << bits), limit)] for at in range(0, limit, 1 << bits)]
        signed = b"".join(hashlib.sha256(page).digest() for page in pages)
        expect(limit == start and count == len(pages), path + ": not all of it is signed")
        expect(parts[0][hashes:][: len(signed)] == signed, path + ": a page differs")
    return parts


def check_launcher(path, identifier):
    parts = check_pages(path)
    flags, hashes, name, special = struct.unpack_from(">4I", parts[0], 12)
    expect(flags == 2 and special == 3, "the signature is not that of an ad hoc application")
    expect(parts[0][name:].startswith(identifier.encode() + b"\0"), "the identifiers differ")
    bound = {1: read("Info.plist"), 2: parts[2], 3: read("_CodeSignature/CodeResources")}
    for slot, data in bound.items():
        held = parts[0][hashes - 32 * slot :][:32]
        expect(held == hashlib.sha256(data).digest(), "special slot %d differs" % slot)


def rule_for(path, rules):
    matching = [rule for pattern, rule in rules.items() if re.search(pattern, path)]
    spelled_out = [{} if rule is True else rule for rule in matching]
    return max(spelled_out, key=lambda rule: rule.get("weight", 1))


info = plistlib.loads(read("Info.plist"))
seal = plistlib.loads(read("_CodeSignature/CodeResources"))
launcher = "MacOS/" + info["CFBundleExecutable"]
check_launcher(launcher, info["CFBundleIdentifier"])
found = {}
for folder, _, names in os.walk(contents):
    for path in (os.path.relpath(os.path.join(folder, name), contents) for name in names):
        rule = rule_for(path, seal["rules2"])
        if path == launcher or path.startswith("_CodeSignature/") or rule.get("omit"):
            continue
        expect(not rule.get("nested"), path + " is where only signed code may be")
        if os.path.islink(os.path.join(contents, path)):
            found[path] = {"symlink": os.readlink(os.path.join(contents, path))}
            continue
        found[path] = {"hash2": hashlib.sha256(read(path)).digest()}
        expect(seal["files"].get(path) == hashlib.sha1(read(path)).digest(), path + " has changed")
        if read(path).startswith(b"\xcf\xfa\xed\xfe"):
            check_pages(path)
expect(found == seal["files2"], "the resources are not those of the seal")
print("\n".join(faults) or "%d resources are sealed" % len(found))
sys.exit(bool(faults))
