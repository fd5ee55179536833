#pragma once

#include "core/policy/policy_check.h"

namespace gccai {

struct Completions {
    QString typed; ///< The start of the word, which each of `words` would replace.
    QStringList words;
};

/// What may come next in a policy's line, given its text before the cursor.
Completions completePolicyLine(const QString& before, const PassCatalog& passes,
                               const FunctionRows& functions);

} // namespace gccai
