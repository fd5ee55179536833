#pragma once

#include "plugin/capture/memory_stream.h"

namespace gccai::plugin {

struct Remark {
    bool missed = false;
    int line = 0; ///< In the file that was asked for; 0 elsewhere.
    std::string text;
};

/// Has one run of one pass report what `-fopt-info-optimized-missed` would. Other functions'
/// passes stay silent, and so cost nothing. The user's own `-fopt-info` takes precedence.
class RemarkTap {
public:
    /// Before the pass starts.
    explicit RemarkTap(const opt_pass& pass);
    RemarkTap(const RemarkTap&) = delete;
    RemarkTap& operator=(const RemarkTap&) = delete;
    ~RemarkTap();

    /// GCC closes the stream when the pass ends.
    [[nodiscard]] bool passIsRunning() const;

    [[nodiscard]] std::vector<Remark> remarks(std::string_view file) const;

private:
    [[nodiscard]] dump_file_info& dump() const;

    int passNumber_ = 0; ///< 0 while it does not listen.
    MemoryStream written_;
};

} // namespace gccai::plugin
