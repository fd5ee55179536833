#pragma once

#include <optional>
#include <string_view>

namespace gccai {

/// A character that word processors and web pages put in place of one of C's.
struct Lookalike {
    std::string_view bytes;
    std::string_view meant;
};

/// The one that `text` starts with, in UTF-8 or in Windows-1252.
std::optional<Lookalike> lookalikeAt(std::string_view text);

} // namespace gccai
