#pragma once

#include "plugin/gcc_headers.h"

namespace gccai::plugin {

/// A FILE for GCC to print into, whose text we read afterwards.
class MemoryStream {
public:
    MemoryStream() = default;
    MemoryStream(const MemoryStream&) = delete;
    MemoryStream& operator=(const MemoryStream&) = delete;
    ~MemoryStream() { free(buffer_); }

    /// Once. Whoever writes to it must close it.
    FILE* open() { return open_memstream(&buffer_, &size_); }

    /// After it is closed.
    [[nodiscard]] std::string_view text() const { return {buffer_, size_}; }

private:
    char* buffer_ = nullptr;
    std::size_t size_ = 0;
};

/// Without their ends.
inline std::vector<std::string_view> linesIn(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        lines.push_back(text.substr(0, text.find('\n')));
        text.remove_prefix(std::min(text.size(), lines.back().size() + 1));
    }
    return lines;
}

} // namespace gccai::plugin
