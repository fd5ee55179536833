#pragma once

// GCC's system.h poisons names that the standard library uses, so those headers come first.
#include <algorithm>
#include <array>
#include <charconv>
#include <cstddef>
#include <cstdlib>
#include <cxxabi.h>
#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <sys/file.h>
#include <sys/wait.h>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

// GCC's headers do not include what they need: this order is the one in which they compile.
// clang-format off
#include <gcc-plugin.h>
#include <tree.h>
#include <tree-pass.h>
#include <context.h>
#include <pass_manager.h>
#include <stringpool.h>
#include <attribs.h>
#include <basic-block.h>
#include <function.h>
#include <gimple.h>
#include <gimple-iterator.h>
#include <gimple-walk.h>
#include <ssa.h>
#include <cfgloop.h>
#include <cgraph.h>
#include <diagnostic-core.h>
#include <diagnostic.h>
#include <gimple-pretty-print.h>
#include <langhooks.h>
#include <opts.h>
#include <toplev.h>
#include <tree-cfg.h>
#include <tree-scalar-evolution.h>
#include <tree-ssa-loop.h>
#include <tree-ssa-loop-niter.h>
#include <value-query.h>
#include <rtl.h>
#include <memmodel.h>
#include <emit-rtl.h>
#include <output.h>
// clang-format on
