#include "plugin/actions/inlining.h"

#include "plugin/record.h"

namespace gccai::plugin {
namespace {

/// Without its limits, GCC would go on inlining around a cycle of calls for ever.
bool callsItself(cgraph_node* callee) {
    std::unordered_set<const cgraph_node*> reached;
    for (std::vector<cgraph_node*> waiting{callee}; !waiting.empty();) {
        const cgraph_node* caller = waiting.back();
        waiting.pop_back();
        for (cgraph_edge* call = caller->callees; call != nullptr; call = call->next_callee) {
            if (reached.insert(call->callee->ultimate_alias_target()).second) {
                waiting.push_back(call->callee->ultimate_alias_target());
            }
        }
    }
    return reached.contains(callee);
}

bool canFollow(const policy::Rule* rule, cgraph_node* callee) {
    return rule != nullptr && (rule->amount == 0 || !callsItself(callee));
}

location_t placeOfCall(const cgraph_edge* call) {
    return call->call_stmt != nullptr ? LOCATION_LOCUS(gimple_location(call->call_stmt))
                                      : UNKNOWN_LOCATION;
}

std::vector<cgraph_edge*> callsInSourceOrder(const cgraph_node* caller) {
    std::vector<cgraph_edge*> calls;
    for (cgraph_edge* call = caller->callees; call != nullptr; call = call->next_callee) {
        if (placeOfCall(call) != UNKNOWN_LOCATION) {
            calls.push_back(call);
        }
    }
    std::ranges::reverse(calls); // GCC lists the latest first.
    std::ranges::stable_sort(calls, {}, [](const cgraph_edge* call) {
        const expanded_location place = expand_location(placeOfCall(call));
        return std::pair(place.line, place.column);
    });
    return calls;
}

} // namespace

bool isGccsToDecide(const cgraph_node* callee) {
    return callee->definition && !DECL_EXTERNAL(callee->decl) &&
           lookup_attribute("always_inline", DECL_ATTRIBUTES(callee->decl)) == NULL_TREE;
}

InliningRules::InliningRules(RuleBook& book, KnownFunctions& functions)
    : book_(book), functions_(functions) {
    for (const std::size_t place : book.select(
             [](const policy::Rule& rule) { return rule.action == policy::Action::Inline; })) {
        (book.rules()[place].picksSites() ? siteRules_ : calleeRules_).push_back(place);
    }
}

void InliningRules::decideOn(cgraph_node* node) {
    if (!siteRules_.empty()) {
        decideOnCalls(node);
    }
    if (!calleeRules_.empty() && isGccsToDecide(node)) {
        decideOnCallee(node);
    }
}

void InliningRules::enforce(std::string_view pass) {
    for (tree callee : std::exchange(urgedCallees_, {})) {
        DECL_DISREGARD_INLINE_LIMITS(callee) = 0;
    }
    if (choices_.empty()) {
        return;
    }
    if (pass == "tree-einline") {
        forbidCalls(cgraph_node::get(cfun->decl));
        urgeCalls(cgraph_node::get(cfun->decl));
    } else if (cfun == nullptr) {
        cgraph_node* node = nullptr;
        FOR_EACH_DEFINED_FUNCTION(node) {
            forbidCalls(node);
        }
    }
}

void InliningRules::decideOnCallee(cgraph_node* callee) {
    const policy::Rule* rule = book_.firstMatch(calleeRules_, functions_.find(callee));
    if (!canFollow(rule, callee)) {
        return;
    }
    if (rule->amount == 0) {
        DECL_UNINLINABLE(callee->decl) = 1;
    } else {
        DECL_DISREGARD_INLINE_LIMITS(callee->decl) = 1;
    }
    book_.noteApplied(*rule, callee);
}

void InliningRules::decideOnCalls(cgraph_node* caller) {
    policy::SiteFacts site{.caller = functions_.find(caller)};
    std::map<const cgraph_node*, int> callsSoFar;
    for (const cgraph_edge* call : callsInSourceOrder(caller)) {
        cgraph_node* callee = call->callee->ultimate_alias_target();
        site.number = ++callsSoFar[callee];
        site.line = LOCATION_LINE(placeOfCall(call));
        const bool isJudged = site.caller != nullptr && isGccsToDecide(callee);
        const policy::Rule* rule =
            isJudged ? book_.firstMatch(siteRules_, functions_.find(callee), &site) : nullptr;
        if (canFollow(rule, callee)) {
            choices_.emplace(placeOfCall(call), rule->amount != 0);
            book_.noteApplied(*rule, caller, site.line);
        }
    }
}

std::optional<bool> InliningRules::choiceFor(const cgraph_edge* call) const {
    const auto choice = choices_.find(placeOfCall(call));
    const bool applies = choice != choices_.end() && call->inline_failed != CIF_OK &&
                         isGccsToDecide(call->callee->ultimate_alias_target());
    return applies ? std::optional(choice->second) : std::nullopt;
}

void InliningRules::forbidCalls(cgraph_node* caller) const {
    for (cgraph_edge* call = caller->callees; call != nullptr; call = call->next_callee) {
        if (choiceFor(call) == false) {
            call->inline_failed = CIF_FUNCTION_NOT_INLINABLE;
        }
    }
}

/// GCC can waive its limits only for a whole callee. So they are waived for this one run of the
/// early inliner, in which the callee's other calls are held back; the main inliner still sees
/// those.
void InliningRules::urgeCalls(cgraph_node* caller) {
    for (const cgraph_edge* call = caller->callees; call != nullptr; call = call->next_callee) {
        tree callee = call->callee->ultimate_alias_target()->decl;
        if (choiceFor(call) == true && callee != caller->decl &&
            !DECL_DISREGARD_INLINE_LIMITS(callee)) {
            DECL_DISREGARD_INLINE_LIMITS(callee) = 1;
            urgedCallees_.push_back(callee);
        }
    }
    for (cgraph_edge* call = caller->callees; call != nullptr; call = call->next_callee) {
        if (choiceFor(call) != true &&
            std::ranges::count(urgedCallees_, call->callee->ultimate_alias_target()->decl) > 0) {
            call->inline_failed = CIF_FUNCTION_NOT_INLINABLE;
        }
    }
}

} // namespace gccai::plugin
