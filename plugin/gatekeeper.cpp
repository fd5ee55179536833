#include "plugin/gatekeeper.h"

#include "plugin/gcc_passes.h"
#include "plugin/input_file.h"
#include "plugin/policy/allow_list.h"

namespace gccai::plugin {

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
    const std::optional<std::string> text = readInputFile(options_.policy, policy::sizeLimit);
    if (!text) {
        error("%<ai_native%> cannot read the policy %qs: %m", options_.policy.c_str());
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
            actions_.emplace(book_, functions_, options_, parsed.errors);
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
        } else if (passes_[place].dumpName == "ipa-opt_local_passes") {
            functions_.closeUnit();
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
    if (!hasConditions_) {
        return book_.firstMatch(rulesOfPass_[place], functions_.unit());
    }
    if (pass.perFunction && cfun != nullptr) {
        return book_.firstMatch(rulesOfPass_[place], functions_.find(cfun->decl));
    }
    // A pass over the whole unit has no one function's features, but it has the unit's totals.
    std::vector<std::size_t> rules = rulesOfPass_[place];
    std::erase_if(rules, [this](std::size_t rule) { return !book_.rules()[rule].picksUnits(); });
    return book_.firstMatch(rules, functions_.unit());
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
