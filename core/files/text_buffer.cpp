#include "core/files/text_buffer.h"

#include "core/files/file_io.h"

namespace gccai {
namespace {

constexpr auto utf8Mark = "\xEF\xBB\xBF";

} // namespace

bool TextBuffer::usesCrLf() const {
    const qsizetype firstEnd = bytes.indexOf('\n');
    return firstEnd > 0 && bytes[firstEnd - 1] == '\r';
}

Outcome<TextBuffer> loadTextBuffer(const QString& path) {
    const Outcome<QByteArray> bytes = readFile(path, 64 * mebibyte);
    if (!bytes) {
        return bytes.problem();
    }
    const bool marked = bytes->startsWith(utf8Mark);
    return TextBuffer{.bytes = marked ? bytes->sliced(3) : *bytes, .byteOrderMark = marked};
}

Outcome<> saveTextBuffer(const QString& path, const TextBuffer& buffer) {
    return writeFile(path, buffer.byteOrderMark ? utf8Mark + buffer.bytes : buffer.bytes);
}

} // namespace gccai
