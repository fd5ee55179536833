#pragma once

#include "core/jobs/outcome.h"

#include <QMap>
#include <QStringList>

namespace gccai {

struct FunctionCode {
    qint64 bytes = 0;
    QByteArray fingerprint; ///< The same for the same code, wherever the linker put it.

    bool operator==(const FunctionCode&) const = default;
};

struct BinaryFacts {
    QString sha256;         ///< Of several files: the digest of their digests, in order.
    QString loadedSha256;   ///< Of a linked program: without debug information and build id.
    qint64 textBytes = 0;   ///< In `.text` and `.text.*`.
    qint64 loadedBytes = 0; ///< In all sections that are loaded from the file: not `.bss`.

    /// By symbol. Clones count towards their origin, and local functions of one name together.
    QMap<QString, FunctionCode> functions;

    /// For a symbol that shares another's code, that one's key in `functions`.
    QMap<QString, QString> aliases;
};

/// Reads a program, a shared library, or a set of objects and archives.
Outcome<BinaryFacts> readBinaryFacts(const QStringList& paths);

} // namespace gccai
