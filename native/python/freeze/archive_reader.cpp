#include "native/python/freeze/archive_reader.h"

#include "native/python/freeze/contents.h"

#include <QDir>

#include <filesystem>

namespace gccai::freeze {
namespace {

constexpr auto unpackedPlace = "the bundle";

/// Symbolic links are made last, so that nothing is ever written through one.
class Unpacker {
public:
    Unpacker(const QString& path, const QString& folder, const JobContext& job)
        : reader_(path, unpackedPlace), folder_(folder), job_(job) {}

    Outcome<> unpack() {
        const Outcome<> placed =
            reader_.forEachEntry([this](const ArchiveEntry& entry) { return place(entry); });
        if (!placed) {
            return placed;
        }
        for (const ArchiveEntry& link : links_) {
            std::error_code error;
            std::filesystem::create_symlink(link.target.toStdString(), pathOf(link).toStdString(),
                                            error);
            if (error) {
                return cannotPlace(link, qt_error_string(error.value()));
            }
        }
        // Each link may look harmless, and a chain of them still lead out.
        for (const ArchiveEntry& link : links_) {
            const QString reached = QFileInfo(pathOf(link)).canonicalFilePath();
            if (!reached.isEmpty() && !isInside(reached, resolvePath(folder_))) {
                return reader_.leadsOutside(link);
            }
        }
        return links_.empty() ? Done{} : checkSizeThroughLinks();
    }

private:
    /// A bundle gets a copy for each link.
    Outcome<> checkSizeThroughLinks() const {
        const Outcome<QStringList> files = filesUnder(folder_);
        if (!files) {
            return reader_.refusal(
                QString("its links lead to more than %1 entries").arg(mostFilesInFolder));
        }
        qint64 bytes = 0;
        for (const QString& file : *files) {
            bytes += QFileInfo(folder_ + '/' + file).size();
        }
        return reader_.checkSize(bytes);
    }

    Outcome<> place(const ArchiveEntry& entry) {
        const bool isFolder = entry.kind == ArchiveEntry::Kind::Folder;
        if (!QDir().mkpath(isFolder ? pathOf(entry) : QFileInfo(pathOf(entry)).path())) {
            return cannotPlace(entry, "its folder cannot be made");
        }
        if (entry.kind == ArchiveEntry::Kind::SymbolicLink) {
            links_.push_back(entry);
        } else if (entry.kind == ArchiveEntry::Kind::HardLink) {
            std::error_code error;
            std::filesystem::create_hard_link((folder_ + '/' + entry.target).toStdString(),
                                              pathOf(entry).toStdString(), error);
            if (error) {
                return cannotPlace(entry, qt_error_string(error.value()));
            }
        }
        return entry.kind == ArchiveEntry::Kind::File ? write(entry) : Done{};
    }

    Outcome<> write(const ArchiveEntry& entry) {
        QFile file(pathOf(entry));
        if (!file.open(QIODevice::WriteOnly | QIODevice::NewOnly | QIODevice::Unbuffered)) {
            return cannotPlace(entry, file.exists() ? "it is there twice" : file.errorString());
        }
        if (entry.isExecutable) {
            file.setPermissions(file.permissions() | QFile::ExeOwner);
        }
        return reader_.readData([&](QByteArrayView bytes) -> Outcome<> {
            if (file.write(bytes.data(), bytes.size()) != bytes.size()) {
                return cannotPlace(entry, file.errorString());
            }
            return job_.stopRequested() ? Outcome<>(cancellation()) : Done{};
        });
    }

    [[nodiscard]] QString pathOf(const ArchiveEntry& entry) const {
        return folder_ + '/' + entry.name;
    }

    [[nodiscard]] Problem cannotPlace(const ArchiveEntry& entry, const QString& reason) const {
        return reader_.refusal(
            QString("its entry %1 cannot be unpacked (%2)").arg(entry.name, reason));
    }

    ArchiveReader reader_;
    QString folder_;
    const JobContext& job_;
    std::vector<ArchiveEntry> links_;
};

} // namespace

Outcome<ArchiveIndex> indexArchive(const QString& path, const QRegularExpression& wanted) {
    ArchiveReader reader(path, unpackedPlace);
    ArchiveIndex index;
    const Outcome<> read = reader.forEachEntry([&](const ArchiveEntry& entry) -> Outcome<> {
        if (entry.kind == ArchiveEntry::Kind::Folder) {
            return Done{};
        }
        index.files << entry.name;
        if (!entry.name.contains(wanted)) {
            return Done{};
        }
        QByteArray& text = index.texts[entry.name];
        return reader.readData([&](QByteArrayView bytes) -> Outcome<> {
            if (text.append(bytes).size() > largestMetadata) {
                return reader.refusal(
                    QString("its %1 is larger than %2 MiB")
                        .arg(entry.name, QString::number(largestMetadata / mebibyte)));
            }
            return Done{};
        });
    });
    return read ? Outcome(index) : read.problem();
}

Outcome<> unpackArchive(const QString& path, const QString& folder, const JobContext& job) {
    QDir().mkpath(folder);
    return Unpacker(path, folder, job).unpack();
}

} // namespace gccai::freeze
