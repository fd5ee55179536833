#pragma once

#include "plugin/gate_log.h"
#include "plugin/policy/matching.h"

namespace gccai::plugin {

/// A policy's rules, with the audit of each.
class RuleBook {
public:
    struct Counts {
        long evaluated = 0;
        long fired = 0;
    };

    /// `log` may be null.
    void open(std::vector<policy::Rule> rules, GateLog* log);

    [[nodiscard]] const std::vector<policy::Rule>& rules() const { return rules_; }
    [[nodiscard]] const Counts& countsOf(std::size_t rule) const { return counts_[rule]; }

    /// The places of the rules that `isWanted`.
    template <typename Wanted>
    [[nodiscard]] std::vector<std::size_t> select(Wanted isWanted) const {
        std::vector<std::size_t> places;
        for (std::size_t place = 0; place < rules_.size(); ++place) {
            if (isWanted(rules_[place])) {
                places.push_back(place);
            }
        }
        return places;
    }

    /// Counts the rule as evaluated, and as fired if it holds. Without `facts`, only a rule that
    /// has no conditions is evaluated.
    bool holds(std::size_t rule, const policy::FunctionFacts* facts,
               const policy::SiteFacts* site = nullptr);

    /// For a model's rule that holds, whose model then chose nothing.
    void noteAbstention(std::size_t rule) { --counts_[rule].fired; }

    /// Tries all of `candidates`, so that each one's audit is what it would be alone.
    const policy::Rule* firstMatch(const std::vector<std::size_t>& candidates,
                                   const policy::FunctionFacts* facts,
                                   const policy::SiteFacts* site = nullptr);

    /// Records that the rule was applied to the function, or to its call or loop on `line`.
    /// `choice` is a model's options.
    void noteApplied(const policy::Rule& rule, const cgraph_node* node, int line = 0,
                     std::string_view choice = {});

private:
    std::vector<policy::Rule> rules_;
    std::vector<Counts> counts_;
    GateLog* log_ = nullptr;
};

} // namespace gccai::plugin
