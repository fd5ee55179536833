#include "bootstrap/source_tree.h"

#include "core/files/file_io.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace gccai {
namespace {

constexpr int mostSourceFiles = 20'000;
constexpr qint64 mostSourceBytes = 500 * mebibyte;

} // namespace

Outcome<SourceTree> readSourceTree(const QString& folder) {
    if (!QFileInfo(folder).isDir()) {
        return failure(folder + " is not a folder.");
    }
    SourceTree tree;
    qint64 size = 0;
    for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QFileInfo file = files.nextFileInfo();
        size += file.size();
        if (tree.size() == mostSourceFiles || size > mostSourceBytes) {
            return failure(QString("%1 is past the limit of %2 files or %3 MiB.")
                               .arg(folder, QString::number(mostSourceFiles),
                                    QString::number(mostSourceBytes / mebibyte)));
        }
        const Outcome<QByteArray> bytes = readFile(file.filePath(), mostSourceBytes);
        if (!bytes) {
            return bytes.problem();
        }
        tree[QDir(folder).relativeFilePath(file.filePath())] = {*bytes, file.isExecutable()};
    }
    return tree;
}

Outcome<> writeSourceTree(const SourceTree& tree, const QString& folder) {
    for (auto file = tree.begin(); file != tree.end(); ++file) {
        const QString path = folder + '/' + file.key();
        if (Outcome<> written = writeCacheFile(path, file->bytes); !written) {
            return written;
        }
        if (file->isExecutable) {
            QFile::setPermissions(path, QFile::permissions(path) | QFile::ExeOwner);
        }
    }
    return Done{};
}

QString digestOf(const SourceTree& tree) {
    QByteArray listing;
    for (auto file = tree.begin(); file != tree.end(); ++file) {
        listing += (sha256(file->bytes) + "  " + file.key() + '\n').toUtf8();
    }
    return sha256(listing);
}

Outcome<QStringList> pathsMatching(const QStringList& patterns, const SourceTree& tree) {
    QStringList paths;
    for (const QString& pattern : patterns) {
        const QStringList matching = tree.keys().filter(
            QRegularExpression(QRegularExpression::wildcardToRegularExpression(pattern)));
        if (matching.isEmpty()) {
            return failure(QString("The recipe wants %1, and there is no such file.").arg(pattern));
        }
        paths += matching;
    }
    return paths;
}

QByteArray runtimePackOf(const SourceTree& tree, const QString& folder) {
    QByteArray source = "const char selfcc_runtime_pack[] =\n";
    for (auto file = tree.begin(); file != tree.end(); ++file) {
        if (file.key().startsWith(folder + '/') &&
            QStringList{"c", "h", "exports"}.contains(file.key().section('.', -1))) {
            QByteArray text = file->bytes;
            text.replace("\r\n", "\n")
                .replace('\\', "\\\\")
                .replace('"', "\\\"")
                .replace('?', "\\?")
                .replace('\n', "\\n\"\n\"");
            source +=
                '"' + file.key().mid(folder.size() + 1).toUtf8() + "\\0\"\n\"" + text + "\\0\"\n";
        }
    }
    return source + ";\n";
}

} // namespace gccai
