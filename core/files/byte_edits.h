#pragma once

// Source is edited as bytes, never as decoded text, so all outside an edit stays as it was.

#include <QByteArray>

#include <optional>
#include <vector>

namespace gccai {

/// Replaces the bytes from `begin` up to, and not including, `end`.
struct ByteEdit {
    qsizetype begin = 0;
    qsizetype end = 0;
    QByteArray text;
};

using ByteEdits = std::vector<ByteEdit>;

/// All of the edits or, if two overlap or one lies outside, nothing. Insertions at one place keep
/// their order.
std::optional<QByteArray> applyEdits(const QByteArray& bytes, ByteEdits edits);

/// Where a place in the edited bytes was before. One inside new text maps to the edit's start.
qsizetype placeBefore(qsizetype place, ByteEdits edits);

/// The length of the UTF-8 byte-order mark that `bytes` start with, or 0.
qsizetype byteOrderMarkLength(QByteArrayView bytes);

/// Lines as GCC counts them: from 1, ended by LF, CRLF or a lone CR, after a byte-order mark.
class LineIndex {
public:
    explicit LineIndex(QByteArray bytes);

    [[nodiscard]] int count() const { return static_cast<int>(starts_.size()); }
    [[nodiscard]] int lineOf(qsizetype place) const;

    /// A line past the last starts at the end of the bytes.
    [[nodiscard]] qsizetype start(int line) const;
    /// Before its ending.
    [[nodiscard]] qsizetype end(int line) const;
    [[nodiscard]] qsizetype placeOf(int line, int byteColumn) const;

    [[nodiscard]] QByteArray text(int line) const;
    [[nodiscard]] QByteArray indentation(int line) const;

    /// `text` with each LF replaced by the ending that is used at that line.
    [[nodiscard]] QByteArray withEndingsOf(int line, QByteArray text) const;

private:
    QByteArray bytes_;
    std::vector<qsizetype> starts_;
};

} // namespace gccai
