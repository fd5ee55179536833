#include "core/archive/archive_reader.h"

#include "core/archive/utf8_locale.h"

#include <QDir>
#include <QRegularExpression>

#include <archive.h>
#include <archive_entry.h>

namespace gccai {
namespace {

/// By the rules of any system that the files may be copied to.
bool isAbsoluteAnywhere(const QString& path) {
    static const QRegularExpression start("^([/\\\\]|[A-Za-z]:)");
    return path.contains(start);
}

bool climbs(QString path) {
    return path.replace('\\', '/').split('/').contains("..");
}

} // namespace

ArchiveReader::ArchiveReader(const QString& path, QString place)
    : path_(path), place_(std::move(place)),
      allowedBytes_(
          std::clamp(QFileInfo(path).size() * mostExpansion, harmlessBytes, mostUnpackedBytes)),
      archive_(archive_read_new(), archive_read_free) {}

Outcome<> ArchiveReader::forEachEntry(const Visitor& visit) {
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

Outcome<> ArchiveReader::readData(const std::function<Outcome<>(QByteArrayView)>& take) {
    while (true) {
        const la_ssize_t size = archive_read_data(archive_.get(), buffer_.data(), buffer_.size());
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

Outcome<> ArchiveReader::checkSize(qint64 bytes) const {
    if (bytes > allowedBytes_) {
        return refusal(QString("it unpacks to more than %1 MiB, the limit for one of its size")
                           .arg(allowedBytes_ / mebibyte));
    }
    return Done{};
}

Problem ArchiveReader::refusal(const QString& reason) const {
    return failure(QString("%1 is refused: %2.").arg(QFileInfo(path_).fileName(), reason));
}

Problem ArchiveReader::leadsOutside(const ArchiveEntry& link) const {
    return refusal(
        QString("its link %1 leads to %2, outside %3").arg(link.name, link.target, place_));
}

Outcome<> ArchiveReader::open() {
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

Outcome<ArchiveEntry> ArchiveReader::describe(archive_entry* header) const {
    const QString name = QFile::decodeName(archive_entry_pathname(header));
    if (name.size() > longestEntryName) {
        return refusal(QString("the name of its entry %1... has more than %2 characters")
                           .arg(name.left(60), QString::number(longestEntryName)));
    }
    if (isAbsoluteAnywhere(name) || climbs(name)) {
        return refusal(QString("its entry %1 would land outside %2").arg(name, place_));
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

Problem ArchiveReader::damaged() const {
    const QString detail = QString::fromUtf8(archive_error_string(archive_.get())).trimmed();
    return refusal(QString("it is damaged, or not an archive of a known kind (%1)").arg(detail));
}

} // namespace gccai
