#include "plugin/gatekeeper.h"

#include "plugin/gcc_passes.h"
#include "plugin/policy/allow_list.h"

namespace gccai::plugin {
namespace {

/// Stops just past the size limit, which the parser then reports.
std::optional<std::string> readPolicyFile(const std::string& path) {
    const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
    std::string text;
    std::array<char, 16384> buffer;
    ssize_t count = descriptor < 0 ? -1 : 1;
    while (count > 0 && text.size() <= policy::sizeLimit) {
        count = read(descriptor, buffer.data(), buffer.size());
        text.append(buffer.data(), std::max<ssize_t>(count, 0));
    }
    if (count < 0) {
        error("%<ai_native%> cannot read the policy %qs: %m", path.c_str());
    }
    close(descriptor);
    return count < 0 ? std::nullopt : std::optional(text);
}

} // namespace

Gatekeeper::Gatekeeper(Options options)
    : options_(std::move(options)), passes_(listGccPasses()),
      placeOfNumber_(g->get_passes()->passes_by_id_size, -1), runs_(passes_.size()),
      rulesOfPass_(passes_.size()) {
    for (std::size_t place = 0; place < passes_.size(); ++place) {
        placeOfNumber_[passes_[place].number] = static_cast<int>(place);
    }
}

std::unique_ptr<Gatekeeper> Gatekeeper::create(const Options& options,
                                               const std::optional<TelemetryFile>& output) {
    std::unique_ptr<Gatekeeper> keeper(new Gatekeeper(options));
    if (output) {
        keeper->log_.emplace(*output);
    }
    return options.policy.empty() || keeper->loadPolicy() ? std::move(keeper) : nullptr;
}

bool Gatekeeper::loadPolicy() {
    const std::optional<std::string> text = readPolicyFile(options_.policy);
    if (!text) {
        return false;
    }
    policy::Policy parsed = policy::parsePolicy(*text);
    const auto targets = policy::resolvePasses(
        parsed, passes_,
        {.unsafePasses = options_.allowUnsafePasses, .shiftedNumbers = isLinkTime()});
    book_.open(std::move(parsed.rules), log_ ? &*log_ : nullptr);
    for (std::size_t index = 0; index < targets.size(); ++index) {
        const policy::Rule& rule = book_.rules()[index];
        for (const std::size_t place : targets[index]) {
            rulesOfPass_[place].push_back(index);
        }
        for (const policy::Condition& condition : rule.conditions) {
            hasConditions_ = true;
            testsFeatures_ = testsFeatures_ || condition.feature || condition.isOnBody();
        }
        if (rule.action != policy::Action::DisablePass && !actions_) {
            actions_.emplace(book_, functions_, parsed.errors);
        }
    }
    std::ranges::stable_sort(parsed.errors, {}, &policy::Error::line);
    for (const policy::Error& fault : parsed.errors) {
        error("%s", policy::describe(fault, options_.policy).c_str());
    }
    return parsed.errors.empty();
}

void Gatekeeper::attach(const char* pluginName) {
    const auto onGate = [](void* gate, void* self) {
        static_cast<Gatekeeper*>(self)->decide(*static_cast<bool*>(gate));
    };
    const auto onFinish = [](void* /*unused*/, void* self) {
        static_cast<Gatekeeper*>(self)->finish();
    };
    register_callback(pluginName, PLUGIN_OVERRIDE_GATE, onGate, this);
    if (actions_) {
        const auto onIpaEnd = [](void* /*unused*/, void* actions) {
            static_cast<Actions*>(actions)->afterInlining();
        };
        register_callback(pluginName, PLUGIN_ALL_IPA_PASSES_END, onIpaEnd, &*actions_);
    }
    register_callback(pluginName, PLUGIN_FINISH, onFinish, this);
}

void Gatekeeper::decide(bool& gate) {
    const auto number = static_cast<std::size_t>(current_pass->static_pass_number);
    if (number >= placeOfNumber_.size() || placeOfNumber_[number] < 0) {
        return; // It has no name, or is one of ours.
    }
    const std::size_t place = placeOfNumber_[number];
    if (cfun == nullptr) {
        functions_.restoreAttributes();
        if (passes_[place].dumpName == "ipa-icf") {
            functions_.hideAttributes();
        }
    }
    if (actions_) {
        actions_->beforePass(passes_[place].dumpName);
    }
    const bool gccWouldRun = gate;
    if (const policy::Rule* rule =
            gate && !rulesOfPass_[place].empty() ? firstMatch(place) : nullptr) {
        gate = false;
        hasClosedAGate_ = true;
        if (log_) {
            log_->decision(passes_[place], *rule);
        }
    }
    // GCC 12's tail recursion uses dominators, and counts on an earlier pass to have left them.
    if (gate && hasClosedAGate_ && passes_[place].name == "tailr") {
        calculate_dominance_info(CDI_DOMINATORS);
    }
    runs_[place] += gate ? 1 : 0;
    if (options_.exportGates) {
        log_->evaluation(passes_[place], gccWouldRun, gate);
    }
}

const policy::Rule* Gatekeeper::firstMatch(std::size_t place) {
    const policy::PassInfo& pass = passes_[place];
    // Here `optimize_size` is the function's own, which an attribute or a pragma may have changed.
    if (cfun != nullptr && optimize_size == 0 && pass.allowed && !options_.allowUnsafePasses &&
        pass.family == policy::sizeOnlyFamily) {
        return nullptr;
    }
    const policy::FunctionFacts* facts = hasConditions_ && pass.perFunction && cfun != nullptr
                                             ? functions_.find(cfun->decl)
                                             : nullptr;
    return book_.firstMatch(rulesOfPass_[place], facts);
}

void Gatekeeper::finish() {
    if (!log_) {
        return;
    }
    for (std::size_t rule = 0; rule < book_.rules().size(); ++rule) {
        const RuleBook::Counts& counts = book_.countsOf(rule);
        log_->audit(options_.policy, book_.rules()[rule], counts.evaluated, counts.fired);
    }
    if (options_.exportPasses) {
        log_->passList(passes_, runs_);
    }
    log_->flush();
}

} // namespace gccai::plugin
