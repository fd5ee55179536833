#pragma once

#include "core/passes/timeline.h"

namespace gccai {

/// What one pass did to the code of one source line.
struct LineEvent {
    enum class Kind {
        Translated,
        Changed,
        Moved,
        Absorbed, ///< Its work is still done, by code that counts as another line's.
        Removed,
        Remarked
    };

    int step = 0;
    Kind kind = Kind::Changed;
    QStringList remarks = {}; ///< What GCC said of the line, if that is the event.

    /// "removed"
    [[nodiscard]] QString verb() const;
};

/// In the order of the passes. Empty if the line never had code.
std::vector<LineEvent> historyOfLine(const Journey& journey, int line);

/// The few events that answer "what became of it?": its last move in GIMPLE and in RTL, and its
/// removal or else its last change in each. Also the last remark on it.
std::vector<LineEvent> highlightsOf(const Journey& journey, const std::vector<LineEvent>& history);

} // namespace gccai
