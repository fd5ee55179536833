#include "native/python/jobs/container.h"

#include "core/files/file_io.h"
#include "core/files/json_fields.h"
#include "core/files/wording.h"

#include <QFile>
#include <QFileInfo>
#include <QtEndian>

namespace gccai {
namespace {

constexpr QByteArrayView containerMagic("PY2CBIN\0", 8);
constexpr qsizetype versionPlace = 8;
constexpr qsizetype manifestSizePlace = 12;
constexpr qsizetype codeSizePlace = 16;
constexpr qsizetype headerSize = 20;
constexpr qsizetype checksumSize = 32;

QByteArray littleEndian(quint32 number) {
    QByteArray bytes(sizeof number, '\0');
    qToLittleEndian(number, bytes.data());
    return bytes;
}

qsizetype numberAt(const QByteArray& bytes, qsizetype place) {
    return qFromLittleEndian<quint32>(bytes.constData() + place);
}

qsizetype declaredSize(const QByteArray& bytes) {
    return headerSize + numberAt(bytes, manifestSizePlace) + numberAt(bytes, codeSizePlace) +
           checksumSize;
}

/// Completes "NAME ...". With the checksum wrong, the header is only a hint at the cause.
QString describeDamage(const QByteArray& bytes) {
    if (numberAt(bytes, versionPlace) != containerVersion) {
        return QString("is damaged: it fails its checksum, and claims version %1 where this "
                       "release reads version %2.")
            .arg(numberAt(bytes, versionPlace))
            .arg(containerVersion);
    }
    if (bytes.size() == declaredSize(bytes)) {
        return "is damaged: it fails its checksum.";
    }
    return QString("is %1: it fails its checksum, and has %2 where its header says %3.")
        .arg(bytes.size() < declaredSize(bytes) ? "truncated" : "damaged",
             counted(bytes.size(), "byte"), counted(declaredSize(bytes), "byte"));
}

Outcome<Container> readContents(const QByteArray& bytes) {
    if (numberAt(bytes, versionPlace) != containerVersion || bytes.size() != declaredSize(bytes)) {
        return failure("its header does not describe it");
    }
    const qsizetype manifestSize = numberAt(bytes, manifestSizePlace);
    const Outcome<Json> manifest = parseJson(bytes.mid(headerSize, manifestSize));
    if (!manifest || !manifest->contains("sources")) {
        return failure("its manifest is not JSON that lists the sources");
    }
    Container container{.generator = stringField(*manifest, "generator"),
                        .code =
                            bytes.mid(headerSize + manifestSize, numberAt(bytes, codeSizePlace))};
    const Outcome<> listed = decodeInto(manifest->at("sources"), container.sources);
    return listed ? Outcome(container) : listed.problem();
}

} // namespace

QByteArray packContainer(const Container& container) {
    const QByteArray manifest = toJsonLine({{"holds", containerHolds},
                                            {"generator", container.generator},
                                            {"sources", container.sources}});
    const QByteArray bytes = containerMagic.toByteArray() + littleEndian(containerVersion) +
                             littleEndian(manifest.size()) + littleEndian(container.code.size()) +
                             manifest + container.code;
    return bytes + QByteArray::fromHex(sha256(bytes).toLatin1());
}

Outcome<ContainerReading> unpackContainer(const QByteArray& bytes, const QString& name) {
    if (!containerMagic.startsWith(bytes.left(containerMagic.size()))) {
        return failure(name + " is not a .py2cbin container: it does not start with PY2CBIN.");
    }
    if (bytes.size() < headerSize + checksumSize) {
        return ContainerReading{.damage = name + " is truncated: it ends before its checksum."};
    }
    const QString checksum = sha256(bytes.chopped(checksumSize));
    if (checksum != bytes.right(checksumSize).toHex()) {
        return ContainerReading{.damage = name + ' ' + describeDamage(bytes)};
    }
    if (const qsizetype version = numberAt(bytes, versionPlace); version > containerVersion) {
        return failure(QString("%1 is a container of version %2, from a newer release. This one "
                               "reads version %3.")
                           .arg(name, QString::number(version), QString::number(containerVersion)));
    }
    const Outcome<Container> container = readContents(bytes);
    if (!container) {
        return failure(name + " was not written as a container should be: " +
                       container.problem().message + '.');
    }
    return ContainerReading{.container = *container, .checksum = checksum};
}

Outcome<ContainerReading> readContainer(const QString& path) {
    const Outcome<QByteArray> bytes = readFile(path);
    return bytes ? unpackContainer(*bytes, path) : bytes.problem();
}

bool isContainerFile(const QString& path) {
    QFile file(path);
    return path.endsWith(containerSuffix, Qt::CaseInsensitive) ||
           (QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) &&
            file.read(containerMagic.size()) == containerMagic);
}

} // namespace gccai
