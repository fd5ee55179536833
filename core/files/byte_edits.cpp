#include "core/files/byte_edits.h"

#include <algorithm>

namespace gccai {
namespace {

void sortByPlace(ByteEdits& edits) {
    std::ranges::stable_sort(edits, {},
                             [](const ByteEdit& edit) { return std::pair(edit.begin, edit.end); });
}

} // namespace

std::optional<QByteArray> applyEdits(const QByteArray& bytes, ByteEdits edits) {
    sortByPlace(edits);
    QByteArray edited;
    edited.reserve(bytes.size() + 64);
    qsizetype copied = 0;
    for (const ByteEdit& edit : edits) {
        if (edit.begin < copied || edit.end < edit.begin || edit.end > bytes.size()) {
            return std::nullopt;
        }
        edited.append(bytes.constData() + copied, edit.begin - copied).append(edit.text);
        copied = edit.end;
    }
    return edited.append(bytes.constData() + copied, bytes.size() - copied);
}

qsizetype placeBefore(qsizetype place, ByteEdits edits) {
    sortByPlace(edits);
    for (const ByteEdit& edit : edits) {
        if (place < edit.begin + edit.text.size()) {
            return std::min(place, edit.begin);
        }
        place += edit.end - edit.begin - edit.text.size();
    }
    return place;
}

qsizetype byteOrderMarkLength(QByteArrayView bytes) {
    return bytes.startsWith("\xEF\xBB\xBF") ? 3 : 0;
}

LineIndex::LineIndex(QByteArray bytes)
    : bytes_(std::move(bytes)), starts_{byteOrderMarkLength(bytes_)} {
    const char* text = bytes_.constData();
    for (qsizetype place = 0; place < bytes_.size(); ++place) {
        if (text[place] == '\n' || (text[place] == '\r' && text[place + 1] != '\n')) {
            starts_.push_back(place + 1);
        }
    }
}

int LineIndex::lineOf(qsizetype place) const {
    return std::max(1,
                    static_cast<int>(std::ranges::upper_bound(starts_, place) - starts_.begin()));
}

qsizetype LineIndex::start(int line) const {
    return line > count() ? bytes_.size() : starts_[std::max(line, 1) - 1];
}

qsizetype LineIndex::end(int line) const {
    if (line >= count()) {
        return bytes_.size();
    }
    const qsizetype next = start(std::max(line, 1) + 1);
    return next - (QByteArrayView(bytes_).first(next).endsWith("\r\n") ? 2 : 1);
}

qsizetype LineIndex::placeOf(int line, int byteColumn) const {
    return std::min(start(line) + std::max(byteColumn, 1) - 1, bytes_.size());
}

QByteArray LineIndex::text(int line) const {
    return bytes_.mid(start(line), end(line) - start(line));
}

QByteArray LineIndex::indentation(int line) const {
    const QByteArray whole = text(line);
    const auto* blanksEnd =
        std::ranges::find_if(whole, [](char c) { return c != ' ' && c != '\t'; });
    return whole.left(blanksEnd - whole.begin());
}

QByteArray LineIndex::withEndingsOf(int line, QByteArray text) const {
    if (count() == 1) {
        return text;
    }
    const int ended = std::clamp(line, 1, count() - 1);
    return text.replace('\n', bytes_.mid(end(ended), start(ended + 1) - end(ended)));
}

} // namespace gccai
