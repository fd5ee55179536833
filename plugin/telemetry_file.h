#pragma once

#include "plugin/gcc_headers.h"

namespace gccai::plugin {

/// The output file, which many compilers may be appending to at once. It stays open until the
/// compiler exits. Failing to open or write it is a fatal GCC error: telemetry is never dropped
/// quietly.
class TelemetryFile {
public:
    explicit TelemetryFile(std::string path);

    /// Writes whole lines, with no other compiler's bytes between them.
    void append(std::string_view lines) const;

private:
    std::string path_;
    int descriptor_;
};

} // namespace gccai::plugin
