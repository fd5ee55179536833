#include "plugin/policy/pass_catalog.h"

#include "plugin/policy/allow_list.h"
#include "plugin/policy/spelling.h"

#include <algorithm>
#include <unordered_map>

namespace gccai::policy {
namespace {

using Places = std::vector<std::size_t>;

constexpr int largestNumberShift = 8;

std::string_view withoutKind(std::string_view dumpName) {
    return dumpName.substr(dumpName.find('-') + 1);
}

class PassResolver {
public:
    PassResolver(const Policy& policy, const std::vector<PassInfo>& passes, Leniency leniency)
        : passes_(passes), leniency_(leniency) {
        for (const Rule& rule : policy.rules) {
            if (rule.action == Action::DisablePass) {
                byName_[rule.pass];
            }
        }
        // The order of the spellings is their precedence: "dse1" is a pass's own name in RTL, and
        // only the end of a dump name in GIMPLE.
        index([](const PassInfo& pass) { return std::string_view(pass.dumpName); });
        index([](const PassInfo& pass) { return std::string_view(pass.family); });
        index([](const PassInfo& pass) { return std::string_view(pass.name); });
        index([](const PassInfo& pass) { return withoutKind(pass.dumpName); });
    }

    /// Sets `problem` if it finds none.
    Places resolve(const Rule& rule, std::string& problem) const {
        const Places& instances = byName_.at(rule.pass);
        if (instances.empty()) {
            problem = unknownPass(rule.pass);
            return {};
        }
        Places named = rule.passNumber ? numbered(instances, *rule.passNumber) : instances;
        if (named.empty()) {
            problem = '#' + std::to_string(*rule.passNumber) + " is not an instance of " +
                      rule.pass +
                      " in this compiler; numbers vary, so use a dump name:" + listed(instances);
            return {};
        }
        const PassInfo& first = passes_[named.front()];
        std::erase_if(named, [this](std::size_t place) {
            return !passes_[place].allowed && !leniency_.unsafePasses;
        });
        if (named.empty()) {
            problem = unsafePass(first);
        }
        return named;
    }

private:
    template <typename Spelling>
    void index(Spelling spellingOf) {
        if (std::ranges::none_of(byName_, [](const auto& entry) { return entry.second.empty(); })) {
            return;
        }
        std::unordered_map<std::string_view, Places> found;
        for (std::size_t place = 0; place < passes_.size(); ++place) {
            const auto wanted = byName_.find(spellingOf(passes_[place]));
            if (wanted != byName_.end() && wanted->second.empty()) {
                found[wanted->first].push_back(place);
            }
        }
        for (auto& [name, places] : found) {
            byName_[name] = std::move(places);
        }
    }

    [[nodiscard]] Places numbered(const Places& instances, int number) const {
        for (int shift = 0; shift <= (leniency_.shiftedNumbers ? largestNumberShift : 0); ++shift) {
            for (const std::size_t place : instances) {
                if (passes_[place].number + shift == number) {
                    return {place};
                }
            }
        }
        return {};
    }

    [[nodiscard]] std::string listed(const Places& places) const {
        std::string list;
        for (const std::size_t place : places) {
            list +=
                ' ' + passes_[place].dumpName + " (#" + std::to_string(passes_[place].number) + ')';
        }
        return list;
    }

    [[nodiscard]] std::string unknownPass(const std::string& name) const {
        std::vector<std::string_view> known;
        for (const bool allowed : {true, false}) {
            for (const PassInfo& pass : passes_) {
                if (pass.allowed == allowed) {
                    known.insert(known.end(), {pass.name, pass.dumpName});
                }
            }
        }
        return "unknown pass \"" + name.substr(0, 80) + "\"; " +
               suggestion(name, known, "gcc-ai list-passes lists them");
    }

    static std::string unsafePass(const PassInfo& pass) {
        const bool forSize = permissionFor(pass.family) == Permission::WhenOptimisingForSize;
        return pass.dumpName + " is unsafe to disable" + (forSize ? " except at -Os" : "") +
               ": it is not on the tested allow list; choose one from gcc-ai list-passes or, for "
               "research, add --allow-unsafe-passes (-fplugin-arg-ai_native-unsafe-passes=allow)";
    }

    const std::vector<PassInfo>& passes_;
    Leniency leniency_;
    std::unordered_map<std::string_view, Places> byName_;
};

} // namespace

std::vector<Places> resolvePasses(Policy& policy, const std::vector<PassInfo>& passes,
                                  Leniency leniency) {
    constexpr std::size_t mostProblems = 100;
    const PassResolver resolver(policy, passes, leniency);
    std::vector<Places> targets(policy.rules.size());
    for (std::size_t index = 0; index < targets.size() && policy.errors.size() < mostProblems;
         ++index) {
        const Rule& rule = policy.rules[index];
        std::string problem;
        if (rule.action == Action::DisablePass) {
            targets[index] = resolver.resolve(rule, problem);
        }
        if (!problem.empty()) {
            policy.errors.push_back({rule.line, rule.argumentColumn, std::move(problem)});
        }
    }
    std::ranges::sort(policy.errors, {}, &Error::line);
    return targets;
}

} // namespace gccai::policy
