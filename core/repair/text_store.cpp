#include "core/repair/text_store.h"

#include "core/files/file_io.h"

#include <QDir>

namespace gccai {

QString TextStore::pathOf(const QString& digest) const {
    return workspace_.repairsDirectory() + "/texts/" + digest;
}

Outcome<QString> TextStore::put(const QByteArray& bytes, bool durably) const {
    // A source may be private, so its copies are.
    QDir().mkdir(workspace_.repairsDirectory(),
                 QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    const QString digest = sha256(bytes);
    QDir().mkpath(QFileInfo(pathOf(digest)).path());
    const Outcome<> written = (durably ? writeFile : writeCacheFile)(pathOf(digest), bytes);
    return written ? Outcome(digest) : written.problem();
}

Outcome<QByteArray> TextStore::get(const QString& digest) const {
    Outcome<QByteArray> bytes = readFile(pathOf(digest));
    return !bytes || sha256(*bytes) == digest ? bytes : failure(pathOf(digest) + " is damaged.");
}

} // namespace gccai
