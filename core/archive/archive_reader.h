#pragma once

#include "core/files/file_io.h"

#include <functional>
#include <memory>

struct archive;
struct archive_entry;

namespace gccai {

inline constexpr qint64 mostArchiveEntries = 200'000;
inline constexpr qsizetype longestEntryName = 1024;
inline constexpr qint64 mostUnpackedBytes = 16 * 1024 * mebibyte;

/// An archive may unpack to this many times its size, or to `harmlessBytes` if that is more.
inline constexpr qint64 mostExpansion = 200;
inline constexpr qint64 harmlessBytes = 256 * mebibyte;

struct ArchiveEntry {
    enum class Kind { File, Folder, SymbolicLink, HardLink };

    QString name;
    Kind kind = Kind::File;
    QString target; ///< Of a link.
    bool isExecutable = false;
};

/// Reads, once through, a zip or tar file that nobody vouches for. It refuses, by name, a device,
/// an entry or a link that leads outside the archive's own folder, and an archive past the limits.
class ArchiveReader {
public:
    using Visitor = std::function<Outcome<>(const ArchiveEntry&)>;

    /// `place` is what messages call the folder that it unpacks to.
    ArchiveReader(const QString& path, QString place);

    Outcome<> forEachEntry(const Visitor& visit);

    /// Hands over the current entry's bytes. They are counted, since a header may lie.
    Outcome<> readData(const std::function<Outcome<>(QByteArrayView)>& take);

    Outcome<> checkSize(qint64 bytes) const;
    [[nodiscard]] Problem refusal(const QString& reason) const;
    [[nodiscard]] Problem leadsOutside(const ArchiveEntry& link) const;

private:
    Outcome<> open();
    Outcome<ArchiveEntry> describe(archive_entry* header) const;
    [[nodiscard]] Problem damaged() const;

    QString path_;
    QString place_;
    qint64 allowedBytes_;
    qint64 readBytes_ = 0;
    QByteArray buffer_{qsizetype{64} * 1024, '\0'};
    std::unique_ptr<archive, int (*)(archive*)> archive_;
};

} // namespace gccai
