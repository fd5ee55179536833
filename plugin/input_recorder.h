#pragma once

#include "plugin/schema/model_inputs.h"
#include "plugin/telemetry_file.h"

namespace gccai::plugin {

/// Follows each function from the end of inlining to its assembly, and writes `function-inputs`.
class InputRecorder {
public:
    /// GCC calls it from then on, so it must live as long as the compiler does.
    InputRecorder(const char* pluginName, TelemetryFile output);

    void begin(function* fun);

private:
    void beforePass(const opt_pass* pass);
    void end();

    TelemetryFile output_;
    tree declaration_ = NULL_TREE; ///< Of the function that is being followed.
    ModelInputs inputs_{};
    std::optional<std::size_t> running_; ///< Its place in `watchedPasses`.
    std::vector<std::size_t> statementsBefore_;
};

} // namespace gccai::plugin
