#pragma once

#include "core/jobs/outcome.h"

#include <QByteArray>

namespace gccai {

/// A file as an editor holds it. Its bytes are never decoded, so saving changes only what the
/// user changed.
struct TextBuffer {
    QByteArray bytes; ///< Without the byte-order mark.
    bool byteOrderMark = false;

    static TextBuffer of(const QByteArray& fileBytes);
    [[nodiscard]] QByteArray fileBytes() const;
    [[nodiscard]] bool usesCrLf() const;
    bool operator==(const TextBuffer&) const = default;
};

Outcome<TextBuffer> loadTextBuffer(const QString& path);
Outcome<> saveTextBuffer(const QString& path, const TextBuffer& buffer);

} // namespace gccai
