#pragma once

#include "plugin/capture/listing.h"

namespace gccai::plugin {

/// The front end's tree, before it is gimplified.
Listing listGeneric(function* fun);

/// `fun` must be the current function.
Listing listGimple(function* fun);

} // namespace gccai::plugin
