#pragma once

#include "plugin/gcc_headers.h"
#include "plugin/policy/pass_catalog.h"
#include "plugin/schema/capture.h"

namespace gccai::plugin {

/// A pass, and its part of the pipeline. One without a dump goes by its own name, as `*free_cfg`.
struct PassPlace {
    policy::PassInfo info;
    capture::Phase phase = capture::Phase::Lowering;
};

std::unordered_map<const opt_pass*, PassPlace> placePasses();

} // namespace gccai::plugin
