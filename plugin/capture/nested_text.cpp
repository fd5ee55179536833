#include "plugin/capture/nested_text.h"

#include "plugin/capture/memory_stream.h"

namespace gccai::plugin {
namespace {

struct LocationMark {
    std::size_t length = 0;
    int line = 0; ///< 0 in another file.
};

/// Reads "[FILE:LINE:COLUMN] " at the start of `text`. Some end in " discrim N".
std::optional<LocationMark> readLocationMark(std::string_view text, std::string_view home) {
    const bool isHome = text.substr(1).starts_with(home) && text[home.size() + 1] == ':';
    const std::size_t end = text.find_first_of("[]", isHome ? home.size() + 1 : 1);
    if (end == std::string_view::npos || !text.substr(end).starts_with("] ")) {
        return std::nullopt;
    }
    const std::string_view inside = text.substr(0, end);
    const std::size_t beforeColumn = inside.rfind(':');
    const std::size_t beforeLine = inside.substr(0, beforeColumn).rfind(':');
    int line = 0;
    if (beforeLine == std::string_view::npos ||
        std::from_chars(&inside[beforeLine + 1], &inside[beforeColumn], line).ec != std::errc()) {
        return std::nullopt;
    }
    return LocationMark{.length = end + 2, .line = isHome ? line : 0};
}

RowKind kindOfNestedRow(std::string_view code, bool hasLocation) {
    if (code.ends_with(':') || code.ends_with(":;")) {
        return RowKind::Label;
    }
    if (code.starts_with("if (") || code.starts_with("switch (")) {
        return RowKind::Branch;
    }
    const bool isStatement = hasLocation || code.find(" = ") != std::string_view::npos;
    return isStatement && code.ends_with(';') ? RowKind::Statement : RowKind::Other;
}

void addNestedRow(Listing& listing, std::string_view line, std::string_view file) {
    ListingRow row;
    bool hasLocation = false;
    for (bool inString = false; !line.empty();) {
        const auto mark = !inString && line[0] == '[' ? readLocationMark(line, file) : std::nullopt;
        if (mark) {
            hasLocation = true;
            row.place.line = row.place.line != 0 ? row.place.line : mark->line;
            line.remove_prefix(mark->length);
            continue;
        }
        inString = inString != (line[0] == '"');
        const std::string_view character = line.substr(0, inString && line[0] == '\\' ? 2 : 1);
        row.text += character;
        line.remove_prefix(character.size());
    }
    const std::string_view code = std::string_view(row.text).substr(
        std::min(row.text.find_first_not_of(' '), row.text.size()));
    if (!code.empty() && !code.starts_with("# DEBUG")) {
        row.kind = kindOfNestedRow(code, hasLocation);
        listing.add(std::move(row));
    }
}

} // namespace

void addNestedText(Listing& listing, std::string_view text, std::string_view file) {
    for (const std::string_view line : linesIn(text)) {
        addNestedRow(listing, line, file);
    }
}

} // namespace gccai::plugin
