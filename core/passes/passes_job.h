#pragma once

#include "core/passes/timeline.h"
#include "core/project/configuration.h"

namespace gccai {

struct PassesRequest {
    Program program;
    QString function; ///< Its name, signature or symbol, or a clone's; `UNIT:` may go before it.
    Configuration configuration;

    /// Sizes come from the object. Without them GCC stops as soon as the function is done.
    bool measuresSize = false;
    QString
        clone; ///< The symbol of the branch to choose, for one whose name does not tell its origin.

    /// With the options that compare it with `other`, if there is one.
    [[nodiscard]] QString commandLine(const QStringList& options = {},
                                      const std::optional<Configuration>& other = {}) const;
};

/// Compiles the function's file once, and follows the function from source to assembly. If GCC
/// crashes on the way, the timeline so far is still a result.
Outcome<Timeline> runPasses(const PassesRequest& request, JobContext& job);

} // namespace gccai
