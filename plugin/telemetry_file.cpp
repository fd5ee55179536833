#include "plugin/telemetry_file.h"

namespace gccai::plugin {

TelemetryFile::TelemetryFile(std::string path)
    : path_(std::move(path)),
      descriptor_(open(path_.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666)) {
    if (descriptor_ < 0) {
        fatal_error(UNKNOWN_LOCATION, "%<ai_native%> cannot open %qs: %m", path_.c_str());
    }
}

void TelemetryFile::append(std::string_view lines) const {
    // O_APPEND alone keeps one write whole on a local disk; the lock covers pipes and NFS too.
    flock(descriptor_, LOCK_EX);
    while (!lines.empty()) {
        const ssize_t written = write(descriptor_, lines.data(), lines.size());
        if (written >= 0) {
            lines.remove_prefix(written);
        } else if (errno != EINTR) {
            fatal_error(UNKNOWN_LOCATION, "%<ai_native%> cannot write %qs: %m", path_.c_str());
        }
    }
    flock(descriptor_, LOCK_UN);
}

} // namespace gccai::plugin
