#include "core/files/text_buffer.h"

#include "core/files/file_io.h"

namespace gccai {
namespace {

constexpr auto utf8Mark = "\xEF\xBB\xBF";

} // namespace

TextBuffer TextBuffer::of(const QByteArray& fileBytes) {
    const bool marked = fileBytes.startsWith(utf8Mark);
    return {.bytes = marked ? fileBytes.sliced(3) : fileBytes, .byteOrderMark = marked};
}

QByteArray TextBuffer::fileBytes() const {
    return byteOrderMark ? utf8Mark + bytes : bytes;
}

bool TextBuffer::usesCrLf() const {
    const qsizetype firstEnd = bytes.indexOf('\n');
    return firstEnd > 0 && bytes[firstEnd - 1] == '\r';
}

Outcome<TextBuffer> loadTextBuffer(const QString& path) {
    const Outcome<QByteArray> bytes = readFile(path, 64 * mebibyte);
    if (!bytes) {
        return bytes.problem();
    }
    return TextBuffer::of(*bytes);
}

Outcome<> saveTextBuffer(const QString& path, const TextBuffer& buffer) {
    return writeFile(path, buffer.fileBytes());
}

} // namespace gccai
