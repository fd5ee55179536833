#include "native/python/freeze/archive_reader.h"

#include "native/python/freeze/contents.h"

#include <QDir>

#include <archive.h>
#include <archive_entry.h>
#include <clocale>
#include <filesystem>

namespace gccai::freeze {
namespace {

struct ArchiveEntry {
    enum class Kind { File, Folder, SymbolicLink, HardLink };

    QString name;
    Kind kind = Kind::File;
    QString target; ///< Of a link.
    bool isExecutable = false;
};

/// By the rules of any system that the bundle may be copied to.
bool isAbsoluteAnywhere(const QString& path) {
    static const QRegularExpression start("^([/\\\\]|[A-Za-z]:)");
    return path.contains(start);
}

bool climbs(QString path) {
    return path.replace('\\', '/').split('/').contains("..");
}

/// libarchive gives names in the thread's locale, and fails on a letter that this lacks.
class Utf8Locale {
public:
    Utf8Locale() : before_(uselocale(utf8())) {}

    ~Utf8Locale() { uselocale(before_); }
    Q_DISABLE_COPY_MOVE(Utf8Locale)

private:
    static locale_t utf8() {
        static const locale_t locale = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
        return locale;
    }

    locale_t before_;
};

class ArchiveReader {
public:
    using Visitor = std::function<Outcome<>(const ArchiveEntry&)>;

    explicit ArchiveReader(const QString& path)
        : path_(path), allowedBytes_(std::clamp(QFileInfo(path).size() * mostExpansion,
                                                harmlessBytes, mostUnpackedBytes)) {}

    Outcome<> forEachEntry(const Visitor& visit) {
        const Utf8Locale locale;
        if (const Outcome<> opened = open(); !opened) {
            return opened;
        }
        archive_entry* header = nullptr;
        qint64 declaredBytes = 0;
        for (qint64 count = 1;; ++count) {
            const int status = archive_read_next_header(archive_.get(), &header);
            if (status == ARCHIVE_EOF) {
                return Done{};
            }
            if (status < ARCHIVE_WARN || archive_entry_pathname(header) == nullptr) {
                return damaged();
            }
            if (count > mostArchiveEntries) {
                return refusal(QString("it has more than %1 entries").arg(mostArchiveEntries));
            }
            declaredBytes += std::clamp<qint64>(archive_entry_size(header), 0, allowedBytes_ + 1);
            const Outcome<> fits = checkSize(declaredBytes);
            const Outcome<ArchiveEntry> entry = fits ? describe(header) : fits.problem();
            if (const Outcome<> visited = entry ? visit(*entry) : entry.problem(); !visited) {
                return visited;
            }
        }
    }

    /// Hands over the current entry's bytes. They are counted, since a header may lie.
    Outcome<> readData(const std::function<Outcome<>(QByteArrayView)>& take) {
        while (true) {
            const la_ssize_t size =
                archive_read_data(archive_.get(), buffer_.data(), buffer_.size());
            if (size <= 0) {
                return size == 0 ? Outcome<>(Done{}) : damaged();
            }
            readBytes_ += size;
            const Outcome<> fits = checkSize(readBytes_);
            if (const Outcome<> taken = fits ? take({buffer_.data(), size}) : fits; !taken) {
                return taken;
            }
        }
    }

    Outcome<> checkSize(qint64 bytes) const {
        if (bytes > allowedBytes_) {
            return refusal(QString("it unpacks to more than %1 MiB, the limit for one of its size")
                               .arg(allowedBytes_ / mebibyte));
        }
        return Done{};
    }

    [[nodiscard]] Problem refusal(const QString& reason) const {
        return failure(QString("%1 is refused: %2.").arg(QFileInfo(path_).fileName(), reason));
    }

    [[nodiscard]] Problem leadsOutside(const ArchiveEntry& link) const {
        return refusal(
            QString("its link %1 leads to %2, outside the bundle").arg(link.name, link.target));
    }

private:
    Outcome<> open() {
        if (!QFileInfo(path_).isFile()) {
            return failure(QString("Cannot read %1: there is no such file.").arg(path_));
        }
        archive_read_support_format_zip_seekable(archive_.get());
        if (!path_.endsWith(".whl", Qt::CaseInsensitive)) {
            archive_read_support_format_tar(archive_.get());
            archive_read_support_filter_gzip(archive_.get());
            archive_read_support_filter_bzip2(archive_.get());
            archive_read_support_filter_xz(archive_.get());
            archive_read_support_filter_zstd(archive_.get());
        }
        const int status =
            archive_read_open_filename(archive_.get(), QFile::encodeName(path_), buffer_.size());
        return status == ARCHIVE_OK ? Outcome<>(Done{}) : damaged();
    }

    Outcome<ArchiveEntry> describe(archive_entry* header) const {
        const QString name = QFile::decodeName(archive_entry_pathname(header));
        if (name.size() > longestEntryName) {
            return refusal(QString("the name of its entry %1... has more than %2 characters")
                               .arg(name.left(60), QString::number(longestEntryName)));
        }
        if (isAbsoluteAnywhere(name) || climbs(name)) {
            return refusal(QString("its entry %1 would land outside the bundle").arg(name));
        }
        ArchiveEntry entry{.name = QDir::cleanPath(name),
                           .isExecutable = (archive_entry_perm(header) & S_IXUSR) != 0};
        QString reached;
        if (const char* original = archive_entry_hardlink(header)) {
            entry.kind = ArchiveEntry::Kind::HardLink;
            reached = entry.target = QFile::decodeName(original);
        } else if (archive_entry_filetype(header) == AE_IFLNK) {
            entry.kind = ArchiveEntry::Kind::SymbolicLink;
            entry.target = QFile::decodeName(archive_entry_symlink(header));
            reached = QDir::cleanPath(QFileInfo(entry.name).path() + '/' + entry.target);
        } else if (archive_entry_filetype(header) == AE_IFDIR) {
            entry.kind = ArchiveEntry::Kind::Folder;
        } else if (archive_entry_filetype(header) != AE_IFREG) {
            return refusal(QString("its entry %1 is a device or a pipe").arg(name));
        }
        return isAbsoluteAnywhere(entry.target) || climbs(reached) ? leadsOutside(entry)
                                                                   : Outcome(entry);
    }

    [[nodiscard]] Problem damaged() const {
        const QString detail = QString::fromUtf8(archive_error_string(archive_.get())).trimmed();
        return refusal(
            QString("it is damaged, or not an archive of a known kind (%1)").arg(detail));
    }

    QString path_;
    qint64 allowedBytes_;
    qint64 readBytes_ = 0;
    QByteArray buffer_{qsizetype{64} * 1024, '\0'};
    std::unique_ptr<archive, int (*)(archive*)> archive_{archive_read_new(), archive_read_free};
};

/// Symbolic links are made last, so that nothing is ever written through one.
class Unpacker {
public:
    Unpacker(const QString& path, const QString& folder, const JobContext& job)
        : reader_(path), folder_(folder), job_(job) {}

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
    ArchiveReader reader(path);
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
