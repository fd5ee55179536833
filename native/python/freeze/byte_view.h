#pragma once

#include <QByteArrayView>
#include <QString>
#include <QtEndian>

namespace gccai::freeze {

/// Reads a binary file that may be damaged: all that lies outside it is zero, or empty.
class ByteView {
public:
    ByteView(QByteArrayView bytes) : bytes_(bytes) {}

    [[nodiscard]] QByteArrayView bytes() const { return bytes_; }

    [[nodiscard]] ByteView part(qint64 offset, qint64 size) const {
        const bool isInside = offset >= 0 && offset <= bytes_.size() && size >= 0;
        return isInside ? bytes_.sliced(offset, std::min(size, bytes_.size() - offset))
                        : QByteArrayView();
    }

    [[nodiscard]] ByteView from(qint64 offset) const { return part(offset, bytes_.size()); }

    template <typename Number = quint32>
    [[nodiscard]] qint64 little(qint64 offset) const {
        const QByteArrayView number = part(offset, sizeof(Number)).bytes_;
        return number.size() == sizeof(Number) ? qFromLittleEndian<Number>(number.data()) : 0;
    }

    [[nodiscard]] qint64 big(qint64 offset) const {
        return qbswap(static_cast<quint32>(little(offset)));
    }

    /// Up to a zero byte, and no longer than a path.
    [[nodiscard]] QString text(qint64 offset) const {
        const QByteArrayView rest = part(offset, 4096).bytes_;
        return QString::fromUtf8(rest.contains('\0') ? rest.first(rest.indexOf('\0')) : rest);
    }

private:
    QByteArrayView bytes_;
};

} // namespace gccai::freeze
