#pragma once

#include "core/passes/timeline.h"

namespace gccai::test {

/// Holds a journey against the files that `-fdump-tree-all -fdump-rtl-all` left in `folder`: the
/// same passes must have run, and each must have left the same code.
struct DumpCheck {
    DumpCheck(const Journey& journey, const QString& folder);

    int gimplePasses = 0; ///< That were compared.
    int rtlPasses = 0;
    QStringList faults;
};

} // namespace gccai::test
