#pragma once

#include "native/python/freeze/program_imports.h"

namespace gccai::freeze {

/// Takes out the distributions' tests and build files, and the standard library's tools. A module
/// stays if anything that stays imports it. The program's own files and all metadata stay.
void compact(Contents& contents, const Runtime& runtime, const std::vector<Want>& wants);

} // namespace gccai::freeze
