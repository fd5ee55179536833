#pragma once

#include "plugin/actions/actions.h"
#include "plugin/options.h"

namespace gccai::plugin {

/// Sees GCC's decision on each pass, and turns a yes into a no where the policy says so. It
/// also gives the policy's other actions their turns.
class Gatekeeper {
public:
    /// Reports each fault of the policy as a GCC error, and then returns null.
    static std::unique_ptr<Gatekeeper> create(const Options& options,
                                              const std::optional<TelemetryFile>& output);

    /// GCC calls it from then on, so it must live as long as the compiler does.
    void attach(const char* pluginName);

    [[nodiscard]] bool hasConditions() const { return hasConditions_; }
    /// Or bodies, which are taken with them.
    [[nodiscard]] bool testsFeatures() const { return testsFeatures_; }
    KnownFunctions& functions() { return functions_; }

    /// Null unless the policy has a model.
    Actions* modelActions() { return actions_ && actions_->hasModels() ? &*actions_ : nullptr; }

private:
    explicit Gatekeeper(Options options);
    bool loadPolicy();
    void decide(bool& gate);
    const policy::Rule* firstMatch(std::size_t place);
    void finish();

    Options options_;
    std::vector<policy::PassInfo> passes_;
    std::vector<int> placeOfNumber_;
    std::vector<long> runs_;

    RuleBook book_;
    std::optional<Actions> actions_; ///< Only if the policy has such rules.
    std::vector<std::vector<std::size_t>> rulesOfPass_;
    bool hasConditions_ = false;
    bool testsFeatures_ = false;
    bool hasClosedAGate_ = false;

    KnownFunctions functions_;
    std::optional<GateLog> log_;
};

} // namespace gccai::plugin
