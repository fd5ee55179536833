#pragma once

#include "core/passes/timeline.h"

namespace gccai {

/// The plugin's capture records, before any two snapshots are compared.
struct Capture {
    struct Pass {
        Step step; ///< Without its diff.
        SharedSnapshot code;
        bool appliesPlan = false;
    };

    struct Body {
        Journey journey; ///< Without steps. Its parent is a place in `bodies`.
        std::vector<Pass> passes;
    };

    std::vector<Body> bodies;
    std::optional<Interruption> interruption;
};

/// Other records are passed over, and so is a torn last line.
Outcome<Capture> readCapture(const QByteArray& telemetry);

} // namespace gccai
