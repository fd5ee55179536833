#pragma once

#include "plugin/capture/listing.h"

namespace gccai::plugin {

/// Adds a row for each line of what GCC printed with `TDF_LINENO`. Statements nest until they are
/// put in blocks, and those marks are then the only way to learn each line's place in `file`.
void addNestedText(Listing& listing, std::string_view text, std::string_view file);

} // namespace gccai::plugin
