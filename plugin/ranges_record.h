#pragma once

#include "plugin/gcc_headers.h"
#include "plugin/json_writer.h"

namespace gccai::plugin {

/// Writes the `function-ranges` line: value ranges and trip counts. Counting trips reshapes the
/// function's loops, so call this only in a compiler whose code is thrown away.
void writeRangesRecord(JsonWriter& json, function* fun);

} // namespace gccai::plugin
