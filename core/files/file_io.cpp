#include "core/files/file_io.h"

#include "core/jobs/file_calls.h"

#include <QCryptographicHash>
#include <QDir>
#include <QSaveFile>
#include <QStandardPaths>
#include <QStringDecoder>
#include <QUuid>

#include <cstdio>

namespace gccai {
namespace {

// With a buffer, a full disk shows only when the file is closed. QSaveFile then commits what
// fitted, and QFile refuses to remove it.
constexpr QIODevice::OpenMode unbufferedWriting = QIODevice::WriteOnly | QIODevice::Unbuffered;

/// On failure, the reason is in `errno`.
bool writeAll(QFileDevice& file, const QByteArray& bytes) {
    return file.write(bytes) == bytes.size();
}

Problem cannotWrite(const QString& path, const QString& reason) {
    return failure(QString("Cannot write %1: %2.").arg(path, reason));
}

} // namespace

Outcome<QByteArray> readFile(const QString& path, qint64 sizeLimit) {
    const QFileInfo info(path);
    if (info.exists() && !info.isFile()) {
        return failure(QString("Cannot read %1: it is not a regular file.").arg(path));
    }
    if (info.size() > sizeLimit) {
        return failure(QString("%1 is larger than the limit of %2 MiB.")
                           .arg(path, QString::number(sizeLimit / mebibyte)));
    }
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return failure(QString("Cannot read %1: %2.").arg(path, file.errorString()));
    }
    return file.readAll();
}

Outcome<QString> readTextFile(const QString& path, qint64 sizeLimit) {
    const Outcome<QByteArray> bytes = readFile(path, sizeLimit);
    if (!bytes) {
        return bytes.problem();
    }
    return QString(QStringDecoder(QStringDecoder::Utf8)(*bytes));
}

Outcome<> writeFile(const QString& path, const QByteArray& bytes) {
    QSaveFile file(path);
    if (!file.open(unbufferedWriting)) {
        return cannotWrite(path, file.errorString());
    }
    // QSaveFile keeps the permissions. The owner can be kept only by someone who may give files
    // away.
    if (const QFileInfo old(path); old.exists()) {
        giveFileTo(file, old.ownerId(), old.groupId());
    }
    if (!writeAll(file, bytes)) {
        return cannotWrite(path, qt_error_string());
    }
    return file.commit() ? Outcome<>(Done{}) : cannotWrite(path, file.errorString());
}

Outcome<> writeCacheFile(const QString& path, const QByteArray& bytes) {
    QDir().mkpath(QFileInfo(path).path());
    QFile draft(path + '.' + QUuid::createUuid().toString(QUuid::Id128));
    if (!draft.open(unbufferedWriting) || !writeAll(draft, bytes) ||
        std::rename(QFile::encodeName(draft.fileName()), QFile::encodeName(path)) != 0) {
        const Problem problem = cannotWrite(path, qt_error_string());
        draft.remove();
        return problem;
    }
    return Done{};
}

QString sha256(const QByteArray& bytes) {
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex());
}

QString digestOfFile(const QString& path) {
    const Outcome<QByteArray> bytes = readFile(path, 2000 * mebibyte);
    return bytes ? sha256(*bytes) : QString();
}

QMap<QString, QString> digestsOf(QStringList paths) {
    paths.removeDuplicates();
    QMap<QString, QString> digests;
    for (const QString& path : paths) {
        if (const QString digest = digestOfFile(path); !digest.isEmpty()) {
            digests.insert(path, digest);
        }
    }
    return digests;
}

QString resolvePath(const QString& path, const QString& base) {
    const QString absolute = QDir(base).absoluteFilePath(path);
    const QString canonical = QFileInfo(absolute).canonicalFilePath();
    return canonical.isEmpty() ? QDir::cleanPath(absolute) : canonical;
}

void resolveGiven(std::initializer_list<QString*> paths, const QString& base) {
    for (QString* path : paths) {
        *path = path->isEmpty() ? *path : resolvePath(*path, base);
    }
}

bool isInside(const QString& path, const QString& folder) {
    return path == folder || displayPath(path, folder) != path;
}

QString displayPath(const QString& path, const QString& root) {
    const QString prefix = root.endsWith('/') ? root : root + '/';
    return !root.isEmpty() && path.startsWith(prefix) ? path.mid(prefix.size()) : path;
}

QString userCacheDirectory() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/gcc-ai";
}

QString userDataDirectory() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/gcc-ai";
}

} // namespace gccai
