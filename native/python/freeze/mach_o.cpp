// The layouts are those of Apple's <mach-o/loader.h> and <kern/cs_blobs.h>. A signature's numbers
// are big-endian.

#include "native/python/freeze/mach_o.h"

#include <QCryptographicHash>
#include <QList>

namespace gccai::freeze {
namespace {

constexpr qint64 segmentCommand = 0x19;
constexpr qint64 signatureCommand = 0x1D;
constexpr quint32 directoryMagic = 0xFADE0C02;
constexpr quint32 adHocFlag = 2;
constexpr char sha256Kind = 2;
constexpr char hashSize = 32;
constexpr char pageBits = 12;

QByteArray hashOf(QByteArrayView bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256);
}

QByteArray hashesOfPages(ByteView code, int bits) {
    QByteArray hashes;
    for (qint64 start = 0; start < code.bytes().size(); start += qint64{1} << bits) {
        hashes += hashOf(code.part(start, qint64{1} << bits).bytes());
    }
    return hashes;
}

QByteArray bigEndianWords(std::initializer_list<qint64> words) {
    QByteArray bytes;
    for (const qint64 word : words) {
        const quint32 swapped = qToBigEndian(static_cast<quint32>(word));
        bytes.append(reinterpret_cast<const char*>(&swapped), sizeof swapped);
    }
    return bytes;
}

QByteArray blob(qint64 magic, const QByteArray& body) {
    return bigEndianWords({magic, body.size() + 8}) + body;
}

/// The offset of the command, or 0. `segment` is a segment's name.
qint64 findCommand(ByteView image, qint64 kind, const QString& segment = {}) {
    for (const LoadCommand& command : loadCommandsOf(image)) {
        if (command.kind == kind &&
            (segment.isEmpty() || image.text(command.offset + 8) == segment)) {
            return command.offset;
        }
    }
    return 0;
}

/// The special slots lie before the first page's hash, counted backwards: Info.plist is 1, the
/// requirements are 2 and the seal is 3.
QByteArray codeDirectory(const QByteArray& code, const QByteArray& identifier,
                         const QByteArray& specialHashes) {
    constexpr qint64 headerSize = 88;
    constexpr qint64 versionWithRunnableSegment = 0x20400;
    constexpr qint64 mainProgramFlag = 1;
    const ByteView image(code);
    const qint64 textSize = image.little(findCommand(image, segmentCommand, "__TEXT") + 48);
    const QByteArray pageHashes = hashesOfPages(image, pageBits);
    const qint64 hashesOffset = headerSize + identifier.size() + 1 + specialHashes.size();

    QByteArray body = bigEndianWords({versionWithRunnableSegment, adHocFlag, hashesOffset,
                                      headerSize, specialHashes.size() / hashSize,
                                      pageHashes.size() / hashSize, code.size()});
    body.append(hashSize).append(sha256Kind).append('\0').append(pageBits);
    body.append(24, '\0'); // Fields for a team, and for files of over 4 GiB.
    body += bigEndianWords({0, 0, 0, textSize, 0, mainProgramFlag});
    return blob(directoryMagic, body + identifier + '\0' + specialHashes + pageHashes);
}

QByteArray signatureOf(const QByteArray& code, const QString& identifier,
                       const QByteArray& infoPlist, const QByteArray& seal) {
    const QByteArray noRequirements = blob(0xFADE0C01, bigEndianWords({0}));
    const QByteArray noCertificates = blob(0xFADE0B01, {});
    const QList<std::pair<qint64, QByteArray>> parts{
        {0, codeDirectory(code, identifier.toUtf8(),
                          hashOf(seal) + hashOf(noRequirements) + hashOf(infoPlist))},
        {2, noRequirements},
        {0x10000, noCertificates}};
    QByteArray index = bigEndianWords({parts.size()});
    QByteArray bodies;
    for (const auto& [slot, bytes] : parts) {
        index += bigEndianWords({slot, 12 + 8 * parts.size() + bodies.size()});
        bodies += bytes;
    }
    return blob(0xFADE0CC0, index + bodies);
}

} // namespace

std::vector<LoadCommand> loadCommandsOf(ByteView image) {
    constexpr qint64 headerSize = 32;
    std::vector<LoadCommand> commands;
    const qint64 end = image.little(0) == machOMagic ? headerSize + image.little(20) : 0;
    for (qint64 offset = headerSize; offset < end && image.little(offset + 4) >= 8;
         offset += image.little(offset + 4)) {
        commands.push_back({image.little(offset), offset});
    }
    return commands;
}

Outcome<QByteArray> signForApplication(QByteArray program, const QString& identifier,
                                       const QByteArray& infoPlist, const QByteArray& seal) {
    constexpr qint64 largestPage = 16384;
    const qint64 command = findCommand(ByteView(program), signatureCommand);
    const qint64 lastSegment = findCommand(ByteView(program), segmentCommand, "__LINKEDIT");
    if (command == 0 || lastSegment == 0) {
        return failure("The launcher has no place for a signature.");
    }
    program.truncate(ByteView(program).little(command + 8));

    // The header holds the signature's size and is signed itself, so the size comes first.
    const qint64 size = signatureOf(program, identifier, infoPlist, seal).size();
    const qint64 segmentSize = program.size() + size - ByteView(program).little(lastSegment + 40);
    qToLittleEndian<quint32>(size, program.data() + command + 12);
    qToLittleEndian<quint64>((segmentSize + largestPage - 1) / largestPage * largestPage,
                             program.data() + lastSegment + 32);
    qToLittleEndian<quint64>(segmentSize, program.data() + lastSegment + 48);
    return program + signatureOf(program, identifier, infoPlist, seal);
}

std::optional<QByteArray> withLibraryRenamed(QByteArray image, const QString& from,
                                             const QString& to) {
    const ByteView file(image);
    for (const LoadCommand& command : loadCommandsOf(file)) {
        const qint64 nameOffset = file.little(command.offset + 8);
        const ByteView room =
            file.part(command.offset, file.little(command.offset + 4)).from(nameOffset);
        const qsizetype size = room.bytes().size();
        if (command.namesLibrary() && room.text(0) == from && to.toUtf8().size() < size) {
            return image.replace(command.offset + nameOffset, size,
                                 to.toUtf8().leftJustified(size, '\0'));
        }
    }
    return std::nullopt;
}

std::optional<QByteArray> withFreshSignature(QByteArray image) {
    constexpr qint64 mostPageBits = 16;
    const ByteView file(image);
    const qint64 command = findCommand(file, signatureCommand);
    const qint64 signature = file.little(command + 8);
    const qint64 start = signature + file.big(signature + 16); // Of its first part.
    const ByteView directory = file.from(start);
    const qint64 bits = directory.little<quint8>(39);
    if (command == 0 || directory.big(0) != directoryMagic ||
        (directory.big(12) & adHocFlag) == 0 || directory.little<quint8>(37) != sha256Kind ||
        bits < pageBits || bits > mostPageBits) {
        return std::nullopt;
    }
    const QByteArray fresh = hashesOfPages(file.part(0, directory.big(32)), bits);
    const QByteArrayView held = directory.part(directory.big(16), fresh.size()).bytes();
    if (held.size() != fresh.size() || held == fresh) {
        return std::nullopt;
    }
    return image.replace(start + directory.big(16), fresh.size(), fresh);
}

} // namespace gccai::freeze
