#pragma once

// The load commands of a 64-bit Mach-O file, and its ad hoc signature: a hash of each page, which
// names no signer.

#include "core/jobs/outcome.h"
#include "native/python/freeze/byte_view.h"

#include <optional>
#include <vector>

namespace gccai::freeze {

inline constexpr qint64 machOMagic = 0xFEEDFACF;

struct LoadCommand {
    qint64 kind = 0;
    qint64 offset = 0;

    /// Whether it loads one: plainly, weakly, or to export it again.
    [[nodiscard]] bool namesLibrary() const {
        return kind == 0xC || kind == 0x80000018 || kind == 0x8000001F;
    }
};

std::vector<LoadCommand> loadCommandsOf(ByteView image);

/// Replaces a program's signature with one that also holds the hashes of its application's
/// Info.plist and resource seal.
Outcome<QByteArray> signForApplication(QByteArray program, const QString& identifier,
                                       const QByteArray& infoPlist, const QByteArray& seal);

/// The file with another path for one of its libraries; nothing if that has no room there.
std::optional<QByteArray> withLibraryRenamed(QByteArray image, const QString& from,
                                             const QString& to);

/// The file with its ad hoc signature brought up to date; nothing if it has none, or a good one.
/// conda writes its prefix into binaries, and signs them again only when it runs on a Mac.
std::optional<QByteArray> withFreshSignature(QByteArray image);

} // namespace gccai::freeze
