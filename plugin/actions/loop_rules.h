#pragma once

#include "plugin/actions/rule_book.h"

namespace gccai::plugin {

/// `unroll=` and `vectorize=` rules. They leave the marks that GCC's own pragmas do, which go with
/// a loop when it is inlined. A pragma in the source wins.
class LoopRules {
public:
    explicit LoopRules(RuleBook& book);

    /// Before any optimisation, while loops have the ids and lines that Inspect shows.
    void apply(cgraph_node* node, const policy::FunctionFacts* facts);

private:
    RuleBook& book_;
    std::vector<std::size_t> unrollRules_;
    std::vector<std::size_t> vectorRules_;
};

} // namespace gccai::plugin
