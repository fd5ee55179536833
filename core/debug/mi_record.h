#pragma once

#include "core/files/json.h"

namespace gccai {

/// A line of GDB/MI such as `^done,stack=[...]` or `*stopped,reason="..."`.
// NOLINTNEXTLINE(bugprone-exception-escape): moving a Json does not throw.
struct MiRecord {
    QByteArray kind; ///< With its mark, as in "^done".
    Json fields;     ///< Tuples are objects. The items of a list lose their names.
};

/// Nothing for the prompt, for stream output, and for what is malformed or nested over 64 deep.
std::optional<MiRecord> parseMiRecord(const QByteArray& line);

} // namespace gccai
