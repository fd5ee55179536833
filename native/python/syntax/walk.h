#pragma once

#include "native/python/syntax/tree.h"

#include <functional>

namespace gccai::python {

/// Visits a tree from the top. A visitor that returns false skips what is inside that node.
/// Annotations are left out.
struct Walk {
    std::function<bool(const Statement&)> onStatement = [](const Statement&) { return true; };
    std::function<bool(const Expression&)> onExpression = [](const Expression&) { return true; };
    /// Whether to go into functions too, besides classes and comprehensions, which run in place.
    bool entersFunctions = false;

    void over(const Block& block) const;
    void over(const Statement& statement) const;
    void over(const Expressions& expressions) const;
    void over(const Expression* expression) const; ///< It may be null.
    void over(const Function& function) const;
};

} // namespace gccai::python
