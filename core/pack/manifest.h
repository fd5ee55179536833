#pragma once

// A pack is a zip file with the layout of the folder that it unpacks to: the manifest, the project
// in `files/`, and the run in `.gcc-ai/`. Whoever reads one takes it for somebody else's data.

#include "core/files/file_io.h"
#include "core/toolchain/compiler.h"

namespace gccai::pack {

inline constexpr auto packSchema = "gcc-ai.pack.v1";
inline constexpr auto packSuffix = "gccai-run";
inline constexpr auto manifestName = "gcc-ai-pack.json";
inline constexpr auto filesName = "files";
inline constexpr auto workspaceName = ".gcc-ai";

inline constexpr qsizetype mostPackedFiles = 100'000;
inline constexpr qsizetype mostRoots = 1000;
inline constexpr qint64 mostPackedBytes = 2000 * mebibyte;
inline constexpr qint64 largestManifest = 64 * mebibyte;

/// Why a file is in the pack.
namespace role {
inline constexpr auto record = "record";
inline constexpr auto evidence = "evidence";
inline constexpr auto telemetry = "telemetry";
inline constexpr auto repairText = "repair text";
inline constexpr auto source = "source";
inline constexpr auto header = "header";
inline constexpr auto database = "database";
inline constexpr auto flags = "flags";
inline constexpr auto build = "build";
inline constexpr auto policy = "policy";
inline constexpr auto model = "model";
inline constexpr auto input = "input";
inline constexpr auto program = "program";
inline constexpr auto added = "added";
} // namespace role

struct PackedFile {
    QString path; ///< In the pack.
    QString role;
    QString sha256;
    qint64 bytes = 0;
    bool isExecutable = false;
};

/// Where the run was made.
struct PackOrigin {
    QString base;      ///< What `files/` stands for.
    QStringList roots; ///< The places below it that were packed. Paths in them are relocated.
    QString workspace;

    [[nodiscard]] QString packedPath(const QString& original) const;
};

struct Manifest {
    QString madeBy;
    QString kind;
    QString run;     ///< The name of its folder.
    QString project; ///< In the pack: what the window opens.
    PackOrigin origin;
    std::vector<Compiler> compilers;
    bool compilersAreRecorded = false; ///< Otherwise they are those found when it was packed.
    std::vector<PackedFile> files;
    QStringList folders; ///< Those that must exist even if they are empty.
    QStringList notes;   ///< What it does not hold, a sentence each.
};

bool isPackFile(const QString& path);

/// Whether a pack may hold a file there. It may hold nothing that git or we would later obey:
/// no `.git`, and of a workspace no settings, cache or undo record.
bool mayBePacked(const QString& path);

QByteArray manifestText(const Manifest& manifest);
Json manifestAsJson(const Manifest& manifest);

/// Checks the limits and every path. The failure completes "The pack is refused: ...".
Outcome<Manifest> parseManifest(const QByteArray& text);

} // namespace gccai::pack
