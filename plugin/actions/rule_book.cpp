#include "plugin/actions/rule_book.h"

namespace gccai::plugin {

void RuleBook::open(std::vector<policy::Rule> rules, GateLog* log) {
    rules_ = std::move(rules);
    counts_.resize(rules_.size());
    log_ = log;
}

bool RuleBook::holds(std::size_t rule, const policy::FunctionFacts* facts,
                     const policy::SiteFacts* site) {
    const bool isConditional = !rules_[rule].conditions.empty();
    if (isConditional && facts == nullptr) {
        return false;
    }
    const bool fires = !isConditional || policy::matches(rules_[rule], *facts, site);
    ++counts_[rule].evaluated;
    counts_[rule].fired += fires ? 1 : 0;
    return fires;
}

const policy::Rule* RuleBook::firstMatch(const std::vector<std::size_t>& candidates,
                                         const policy::FunctionFacts* facts,
                                         const policy::SiteFacts* site) {
    const policy::Rule* first = nullptr;
    for (const std::size_t rule : candidates) {
        first = holds(rule, facts, site) && first == nullptr ? &rules_[rule] : first;
    }
    return first;
}

void RuleBook::noteApplied(const policy::Rule& rule, const cgraph_node* node, int line,
                           std::string_view choice) {
    if (log_ != nullptr) {
        log_->action(rule, node, line, choice);
    }
}

} // namespace gccai::plugin
