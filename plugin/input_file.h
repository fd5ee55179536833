#pragma once

#include "plugin/gcc_headers.h"

namespace gccai::plugin {

/// Stops just past `sizeLimit`, which a parser then reports. On a failure, `errno` has the cause.
inline std::optional<std::string> readInputFile(const std::string& path, std::size_t sizeLimit) {
    const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) {
        return std::nullopt;
    }
    std::string text;
    std::array<char, 16384> buffer;
    ssize_t count = 1;
    while (count > 0 && text.size() <= sizeLimit) {
        count = read(descriptor, buffer.data(), buffer.size());
        text.append(buffer.data(), std::max<ssize_t>(count, 0));
    }
    close(descriptor);
    return count < 0 ? std::nullopt : std::optional(text);
}

} // namespace gccai::plugin
