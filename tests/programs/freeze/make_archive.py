"""make_archive.py OUT: writes the zip or tar file that standard input describes, as JSON.

Each entry has a name, and a text, a file to copy, a count of zeros, or a link. A wheel gets a
RECORD. An entry's "recorded" is the text that this hashes instead; null leaves it out of the
RECORD, and "absent" out of the archive.
"""
import base64
import hashlib
import io
import json
import stat
import sys
import tarfile
import zipfile


def bytes_of(entry):
    if "file" in entry:
        with open(entry["file"], "rb") as file:
            return file.read()
    return entry.get("text", entry.get("link", "")).encode() + bytes(entry.get("zeros", 0))


def record_line(entry):
    data = entry["recorded"].encode() if "recorded" in entry else bytes_of(entry)
    digest = base64.urlsafe_b64encode(hashlib.sha256(data).digest()).rstrip(b"=").decode()
    return '"%s",sha256=%s,%d\r\n' % (entry["name"], digest, len(data))


def with_record(entries):
    folder = next(entry["name"] for entry in entries if entry["name"].endswith("/METADATA"))
    name = folder.replace("METADATA", "RECORD")
    lines = [record_line(entry) for entry in entries if entry.get("recorded", "") is not None]
    return entries + [{"name": name, "text": "".join(lines) + name + ",,\r\n"}]


def write_zip(path, entries):
    with zipfile.ZipFile(path, "w") as archive:
        for entry in entries:
            header = zipfile.ZipInfo(entry["name"])
            kind = stat.S_IFLNK if "link" in entry else stat.S_IFREG
            header.external_attr = (kind | 0o644) << 16
            if not entry.get("absent"):
                archive.writestr(header, bytes_of(entry), zipfile.ZIP_DEFLATED, 1)


def write_tar(path, entries):
    with tarfile.open(path, "w:gz", compresslevel=1) as archive:
        for entry in entries:
            header = tarfile.TarInfo(entry["name"])
            header.type = entry.get("type", "2" if "link" in entry else "0").encode()
            header.linkname = entry.get("link", "")
            data = b"" if "link" in entry else bytes_of(entry)
            header.size = len(data)
            archive.addfile(header, io.BytesIO(data))


out, described = sys.argv[1], json.load(sys.stdin)
if out.endswith(".tar.gz"):
    write_tar(out, described)
else:
    write_zip(out, with_record(described) if out.endswith(".whl") else described)
