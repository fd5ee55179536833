#pragma once

#include "plugin/gcc_headers.h"
#include "plugin/json_writer.h"

namespace gccai::plugin {

enum class OutlineStage { AsWritten, AfterInlining };

/// Writes the `function-outline` line: what a search needs to make rules for the function. After
/// inlining, only functions that still have code of their own get one.
void writeOutlineRecord(JsonWriter& json, function* fun, OutlineStage stage);

} // namespace gccai::plugin
