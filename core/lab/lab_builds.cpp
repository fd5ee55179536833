#include "core/lab/lab_builds.h"

#include "core/files/shell_words.h"
#include "core/lab/analysis.h"
#include "core/policy/policy_check.h"
#include "core/project/compiler_flags.h"

namespace gccai {
namespace {

BuildRecord recordOf(const QString& name, const BuiltVariant& built, const BinaryFacts& facts) {
    return {.variant = name,
            .sha256 = facts.sha256,
            .isProgram = built.isProgram,
            .textBytes = facts.textBytes,
            .loadedBytes = facts.loadedBytes,
            .compileSeconds = built.compileSeconds,
            .compilePeakBytes = built.compilePeakBytes,
            .gatesClosed = built.gates.gatesClosed};
}

/// The largest change in size comes first.
std::vector<FunctionChange> changesBetween(const BinaryFacts& control, const BinaryFacts& variant) {
    QStringList symbols = control.functions.keys() + variant.functions.keys();
    symbols.removeDuplicates();
    std::vector<FunctionChange> changes;
    for (const QString& symbol : symbols) {
        const FunctionCode before = control.functions.value(symbol);
        const FunctionCode after = variant.functions.value(symbol);
        if (before != after) {
            changes.push_back({symbol, before.bytes, after.bytes});
        }
    }
    std::ranges::stable_sort(changes, std::greater(), [](const FunctionChange& change) {
        return std::abs(change.bytes - change.controlBytes);
    });
    return changes;
}

} // namespace

Outcome<> LabBuilds::buildAll() {
    const std::vector<Candidate>& candidates = journal_.request().candidates;
    const int total = static_cast<int>(candidates.size()) + 2;
    JobContext& job = journal_.job();
    job.report({0, total, "Building the control"});
    if (Outcome<> built = buildControl(); !built) {
        return built;
    }
    std::vector<std::pair<QString, VariantSpec>> usable;
    QStringList complaints;
    for (const Candidate& candidate : candidates) {
        if (const Outcome<VariantSpec> spec = specOf(candidate)) {
            usable.emplace_back(candidate.name, *spec);
        } else {
            journal_.add(Fault{candidate.name, Verdict::BuildFailed, spec.problem().message});
            complaints.append(spec.problem().message);
        }
    }
    if (usable.empty()) {
        return failure(complaints.join('\n'));
    }
    job.report({1, total, "Building with pure GCC"});
    if (Outcome<> checked = checkNeutrality(); !checked) {
        return checked;
    }
    std::atomic<int> started = 2;
    job.forEachInParallel(usable.size(), builder_.buildsSideBySide() ? 0 : 1,
                          [&](std::size_t index) {
                              job.report({started++, total, "Building " + usable[index].first});
                              buildCandidate(usable[index].first, usable[index].second);
                          });
    if (job.stopRequested()) {
        return cancellation();
    }
    if (journal_.request().objective != Objective::Size) {
        const Outcome<BuiltVariant> copy = builder_.duplicate(variants_[controlName].built);
        if (!copy) {
            return copy.problem();
        }
        variants_[controlCopyName] = {.built = *copy, .sha256 = control_.sha256};
    }
    return Done{};
}

Outcome<bool> LabBuilds::isReproducible(const QString& name) {
    const auto again = builder_.buildAndRead(variants_[name].spec);
    return again ? Outcome<bool>(again->facts.sha256 == variants_[name].sha256) : again.problem();
}

Outcome<> LabBuilds::buildControl() {
    const VariantSpec spec{.listsPasses = true};
    const auto control = builder_.buildAndRead(spec);
    if (!control) {
        return control.problem();
    }
    control_ = control->facts;
    variants_[controlName] = {spec, control->variant, control_.sha256};
    BuildRecord record = recordOf(controlName, control->variant, control_);
    record.sourceDigests = control->variant.sourceDigests;
    for (auto function = control_.functions.cbegin(); function != control_.functions.cend();
         ++function) {
        record.functionBytes.insert(function.key(), function->bytes);
    }
    journal_.add(record);
    if (!record.isProgram && journal_.request().objective == Objective::Size) {
        journal_.note("There is no one program to link, so the objects are measured.");
    }
    return Done{};
}

Outcome<> LabBuilds::checkNeutrality() {
    const auto pure = builder_.buildAndRead({.loadsPlugin = false});
    if (!pure) {
        return pure.problem();
    }
    journal_.add(recordOf(pureName, pure->variant, pure->facts));
    Neutrality neutrality{pure->facts.sha256 == control_.sha256, pure->facts.sha256,
                          control_.sha256};
    if (!neutrality.holds) {
        const Outcome<bool> steady = isReproducible(controlName);
        if (!steady) {
            return steady.problem();
        }
        neutrality.explanation =
            *steady ? "Loading the plugin changed the program."
                    : "The build is not reproducible: the control differs from itself.";
    }
    journal_.add(neutrality);
    return Done{};
}

Outcome<VariantSpec> LabBuilds::specOf(const Candidate& candidate) const {
    const PassCatalog passes = variants_[controlName].built.gates.passes;
    const bool allowUnsafe = journal_.request().recipe.allowUnsafePasses;
    if (candidate.kind == Candidate::Kind::Flags) {
        const Outcome<QStringList> flags = splitWords(candidate.name);
        if (!flags || sortFlags(*flags).kept != *flags) {
            return failure(candidate.name + ": " +
                           (flags ? "only flags that choose how to compile can be tried"
                                  : flags.problem().message));
        }
        return VariantSpec{.flags = *flags};
    }
    if (candidate.kind == Candidate::Kind::Pass) {
        const Outcome<QString> text = policyDisabling(candidate.name, passes, allowUnsafe);
        return text ? Outcome(VariantSpec{.policy = *text, .policyName = candidate.name})
                    : text.problem();
    }
    const Outcome<> valid =
        checkPolicy(candidate.policyText, passes, allowUnsafe).verdict(candidate.name);
    return valid
               ? Outcome(VariantSpec{.policy = candidate.policyText, .policyName = candidate.name})
               : valid.problem();
}

void LabBuilds::buildCandidate(const QString& name, const VariantSpec& spec) {
    const auto variant = builder_.buildAndRead(spec);
    const std::scoped_lock lock(mutex_);
    if (variant) {
        const auto& [built, facts] = *variant;
        BuildRecord record = recordOf(name, built, facts);
        record.policy = spec.policy;
        record.sameAsControl = facts.loadedSha256 == control_.loadedSha256;
        record.changes = changesBetween(control_, facts);
        journal_.add(record);
        if (!record.sameAsControl) {
            variants_[name] = {spec, built, facts.sha256};
        }
    } else if (!variant.cancelled()) {
        journal_.add(Fault{name, Verdict::BuildFailed, variant.problem().message});
    }
    journal_.add(analyse(journal_.experiment(), Effort::Glance));
}

Contenders LabBuilds::contenders() const {
    Contenders contenders{.stage = stage()};
    for (const auto& [name, variant] : variants_.asKeyValueRange()) {
        contenders.variants[name] = variant.built;
    }
    return contenders;
}

} // namespace gccai
