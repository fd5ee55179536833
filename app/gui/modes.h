#pragma once

#include "views/shell/mode.h"

namespace gccai {

class Session;

/// Every mode, in the order of the mode bar. A new mode is one more line here.
std::vector<Mode*> createModes(Session& session);

} // namespace gccai
