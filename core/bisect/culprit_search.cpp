#include "core/bisect/culprit_search.h"

#include "core/ir/function_lookup.h"
#include "core/policy/pass_switches.h"
#include "core/policy/policy_check.h"

namespace gccai {
namespace {

constexpr std::size_t mostCulprits = 6;

/// The least count at which the test fails, if it passes at 0 and fails at `most`.
Outcome<int> firstFailing(int most, const std::function<Outcome<BenchTrial>(int)>& tryCount) {
    int passing = 0;
    int failing = most;
    while (failing - passing > 1) {
        const int middle = (passing + failing) / 2;
        const Outcome<BenchTrial> trial = tryCount(middle);
        if (!trial) {
            return trial.problem();
        }
        (trial->passed() ? passing : failing) = middle;
    }
    return failing;
}

class CulpritSearch {
public:
    CulpritSearch(TestBench& bench, PassCatalog passes)
        : bench_(bench), passes_(std::move(passes)) {}

    /// Nothing if the test fails with every pass off. `cure` stays in force throughout.
    Outcome<std::optional<Culprit>> findNext(const QString& cure) {
        cure_ = cure;
        const Outcome<BenchTrial> allOff = tryFirstPasses(0);
        if (!allOff || !allOff->passed()) {
            return allOff ? Outcome(std::optional<Culprit>()) : allOff.problem();
        }
        const Outcome<int> count = firstFailing(
            static_cast<int>(passes_.size()), [this](int first) { return tryFirstPasses(first); });
        const Outcome<QString> symbol = count ? findFunction(*count - 1) : count.problem();
        if (!symbol) {
            return symbol.problem();
        }
        return std::optional(Culprit{nameOf(*count - 1), *symbol});
    }

private:
    [[nodiscard]] QString nameOf(int pass) const {
        return QString::fromStdString(passes_[pass].dumpName);
    }

    [[nodiscard]] QString rulesFrom(int firstOff) const {
        QString rules;
        for (int pass = firstOff; pass < std::ssize(passes_); ++pass) {
            rules += ruleDisabling(nameOf(pass));
        }
        return rules + cure_;
    }

    Outcome<BenchTrial> tryFirstPasses(int count) {
        return bench_.tryPolicy(rulesFrom(count),
                                count == 0 ? "No optional pass" : "Up to " + nameOf(count - 1));
    }

    /// Empty unless switching the pass off function by function does what switching it off does.
    Outcome<QString> findFunction(int pass) {
        const Outcome<BenchTrial> without = tryFirstPasses(pass);
        if (!without || !passes_[pass].perFunction) {
            return without ? Outcome(QString()) : without.problem();
        }
        QStringList symbols; // The pass is that policy's first rule.
        for (const QString& symbol : without->gates.rules[1].symbols) {
            symbols << originOfSymbol(symbol);
        }
        symbols.sort();
        symbols.removeDuplicates();
        const auto tryFunctions = [&](int count) {
            QString rules = rulesFrom(pass + 1);
            for (const QString& symbol : symbols.mid(count)) {
                rules += ruleDisabling(nameOf(pass), symbol);
            }
            return bench_.tryPolicy(rules, QString("%1 in %2 of %3 functions")
                                               .arg(nameOf(pass))
                                               .arg(count)
                                               .arg(symbols.size()));
        };
        const Outcome<BenchTrial> inNone = tryFunctions(0);
        if (!inNone || !inNone->passed() || symbols.isEmpty()) {
            return inNone ? Outcome(QString()) : inNone.problem();
        }
        const Outcome<int> count = firstFailing(static_cast<int>(symbols.size()), tryFunctions);
        return count ? Outcome(symbols[*count - 1]) : count.problem();
    }

    TestBench& bench_;
    PassCatalog passes_;
    QString cure_;
};

} // namespace

Outcome<BisectResult> searchForCulprits(TestBench& bench) {
    Outcome<BenchTrial> trial = bench.tryPolicy({}, "As given");
    if (!trial || trial->passed()) {
        return trial ? failure("The test passes with these flags too, so there is nothing to "
                               "bisect. GCC's flags, such as -O2, follow --.")
                     : trial.problem();
    }
    // A pass that did not run may do so once others are off, so all allowed ones take part.
    PassCatalog passes = trial->gates.passes.empty() ? bench.passes() : trial->gates.passes;
    std::erase_if(passes, [](const policy::PassInfo& pass) { return !pass.allowed; });
    BisectResult result{.symptom = trial->symptom, .passCount = static_cast<int>(passes.size())};
    CulpritSearch search(bench, passes);
    while (!trial->passed() && result.culprits.size() < mostCulprits) {
        const Outcome<std::optional<Culprit>> culprit = search.findNext(result.policy);
        if (!culprit) {
            return culprit.problem();
        }
        if (!culprit->has_value()) {
            break;
        }
        const QString rule = ruleDisabling((*culprit)->pass, (*culprit)->symbol);
        if (result.policy.contains(rule)) {
            break;
        }
        result.culprits.push_back(**culprit);
        result.policy += rule;
        trial = bench.tryPolicy(result.policy, "Without what was found");
        if (!trial) {
            return trial.problem();
        }
    }
    result.isCured = trial->passed();
    // The pass that was found may only prepare the ground for one of these.
    for (const auto [pass, flags] : passSwitches().asKeyValueRange()) {
        trial = bench.tryPolicy({}, flags.join(' '), flags);
        if (!trial) {
            return trial.problem();
        }
        result.curingSwitches << (trial->passed() ? QStringList{pass} : QStringList());
    }
    result.builds = bench.builds();
    return result;
}

} // namespace gccai
