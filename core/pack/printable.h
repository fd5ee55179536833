#pragma once

#include "core/files/wording.h"

namespace gccai::pack {

using gccai::printable;

} // namespace gccai::pack
