#include "plugin/actions/loop_rules.h"

#include "plugin/flow_facts.h"

namespace gccai::plugin {

LoopRules::LoopRules(RuleBook& book)
    : book_(book), unrollRules_(book.select([](const policy::Rule& rule) {
          return rule.action == policy::Action::Unroll;
      })),
      vectorRules_(book.select(
          [](const policy::Rule& rule) { return rule.action == policy::Action::Vectorize; })) {}

void LoopRules::apply(cgraph_node* node, const policy::FunctionFacts* facts) {
    function* fun = DECL_STRUCT_FUNCTION(node->decl);
    if ((unrollRules_.empty() && vectorRules_.empty()) || number_of_loops(fun) <= 1) {
        return;
    }
    for (class loop* loop : loops_list(fun, 0)) {
        if (loop->header == nullptr) {
            continue;
        }
        const policy::SiteFacts site{.number = loop->num, .line = loopLine(fun, loop)};
        if (const policy::Rule* rule =
                loop->unroll == 0 ? book_.firstMatch(unrollRules_, facts, &site) : nullptr) {
            loop->unroll = rule->amount;
            fun->has_unroll = true;
            book_.noteApplied(*rule, node, site.line);
        }
        // Unlike `omp simd`, this vouches for nothing: GCC still proves the iterations independent.
        const bool hasPragma = loop->force_vectorize || loop->dont_vectorize;
        if (const policy::Rule* rule =
                hasPragma ? nullptr : book_.firstMatch(vectorRules_, facts, &site)) {
            loop->force_vectorize = rule->amount != 0;
            loop->dont_vectorize = rule->amount == 0;
            fun->has_force_vectorize_loops |= rule->amount;
            book_.noteApplied(*rule, node, site.line);
        }
    }
}

} // namespace gccai::plugin
