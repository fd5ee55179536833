#include "core/targets/image_check.h"

#include "core/targets/targets.h"

#include <QCryptographicHash>
#include <QtEndian>

namespace gccai {
namespace {

/// 0 outside the bytes.
template <typename Number>
qsizetype littleEndianAt(const QByteArray& bytes, qsizetype offset) {
    const QByteArray number = bytes.mid(offset, sizeof(Number));
    return number.size() == sizeof(Number) ? qFromLittleEndian<Number>(number.constData()) : 0;
}

qsizetype bigEndianAt(const QByteArray& bytes, qsizetype offset) {
    return qbswap(static_cast<quint32>(littleEndianAt<quint32>(bytes, offset)));
}

QString declaredTarget(const QByteArray& image) {
    constexpr char linuxSystem = 3;
    const qsizetype peHeader = littleEndianAt<quint32>(image, 0x3C);
    if (image.startsWith("\177ELF") && littleEndianAt<quint8>(image, 7) == linuxSystem) {
        return QMap<qsizetype, QString>{{62, "x86_64-linux-gnu"}, {183, "aarch64-linux-gnu"}}.value(
            littleEndianAt<quint16>(image, 18));
    }
    if (image.startsWith("MZ") && image.mid(peHeader, 2) == "PE") {
        return QMap<qsizetype, QString>{{0x8664, "x86_64-windows"}, {0xAA64, "aarch64-windows"}}
            .value(littleEndianAt<quint16>(image, peHeader + 4));
    }
    if (littleEndianAt<quint32>(image, 0) == 0xFEEDFACF) {
        return QMap<qsizetype, QString>{{0x1000007, "x86_64-apple-darwin"},
                                        {0x100000C, "arm64-apple-darwin"}}
            .value(littleEndianAt<quint32>(image, 4));
    }
    return {};
}

/// 0 if there is none.
qsizetype offsetOfSignature(const QByteArray& image) {
    constexpr qsizetype headerSize = 32;
    constexpr qsizetype codeSignatureCommand = 0x1D;
    const QByteArray commands = image.mid(headerSize, littleEndianAt<quint32>(image, 20));
    for (qsizetype start = 0; littleEndianAt<quint32>(commands, start + 4) > 0;
         start += littleEndianAt<quint32>(commands, start + 4)) {
        if (littleEndianAt<quint32>(commands, start) == codeSignatureCommand) {
            return littleEndianAt<quint32>(commands, start + 8);
        }
    }
    return 0;
}

Outcome<> checkSignature(const QByteArray& image) {
    constexpr qsizetype pageSize = 4096;
    constexpr qsizetype hashSize = 32;
    const qsizetype signature = offsetOfSignature(image);
    const QByteArray directory = image.mid(signature + bigEndianAt(image, signature + 16));
    if (signature == 0 || signature > image.size() || bigEndianAt(directory, 0) != 0xFADE0C02 ||
        bigEndianAt(directory, 32) != signature) {
        return failure("It has no signature that covers it.");
    }
    const QByteArray hashes = directory.mid(bigEndianAt(directory, 16));
    for (qsizetype start = 0; start < signature; start += pageSize) {
        const QByteArray page = image.mid(start, std::min(pageSize, signature - start));
        if (QCryptographicHash::hash(page, QCryptographicHash::Sha256) !=
            hashes.mid(start / pageSize * hashSize, hashSize)) {
            return failure(
                QString("The page at 0x%1 does not have its signed hash.").arg(start, 0, 16));
        }
    }
    return Done{};
}

} // namespace

Outcome<> checkImage(const QByteArray& image, const QString& triple) {
    if (const QString declared = declaredTarget(image); declared != triple) {
        return failure(QString("It declares %1, and not %2.")
                           .arg(declared.isEmpty() ? "no known target" : declared, triple));
    }
    return isForMacOs(triple) ? checkSignature(image) : Done{};
}

} // namespace gccai
