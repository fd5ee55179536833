#include "plugin/passes.h"

#include "plugin/body_digest.h"
#include "plugin/cfg_record.h"
#include "plugin/feature_counter.h"
#include "plugin/gcc_passes.h"
#include "plugin/input_recorder.h"
#include "plugin/ir_record.h"
#include "plugin/outline_record.h"
#include "plugin/ranges_record.h"

namespace gccai::plugin {
namespace {

pass_data observerPass(opt_pass_type type, const char* name) {
    pass_data data{};
    data.type = type;
    data.name = name;
    data.tv_id = TV_PLUGIN_RUN;
    return data;
}

/// Takes each function's features, for the telemetry and for the policy's conditions.
class FeaturePass : public gimple_opt_pass {
public:
    FeaturePass(std::optional<TelemetryFile> output, bool exportCfg, Gatekeeper* gatekeeper)
        : gimple_opt_pass(observerPass(GIMPLE_PASS, "ai_features"), g), output_(std::move(output)),
          exportCfg_(exportCfg), gatekeeper_(gatekeeper) {}

    unsigned execute(function* fun) override {
        const bool policyTestsFeatures = gatekeeper_ != nullptr && gatekeeper_->testsFeatures();
        std::optional<FeatureValues> counts;
        if (output_ || policyTestsFeatures) {
            const FlowFacts flow = gatherFlowFacts(fun);
            counts = countFeatures(fun, flow);
            record(fun, flow, *counts);
        }
        if (gatekeeper_ != nullptr) {
            gatekeeper_->functions().remember(
                fun, policyTestsFeatures ? std::optional(Measures{*counts, digestOfBody(fun)})
                                         : std::nullopt);
        }
        return 0;
    }

private:
    void record(function* fun, const FlowFacts& flow, const FeatureValues& counts) const {
        if (!output_) {
            return;
        }
        JsonWriter json;
        writeIrRecord(json, fun, flow, counts);
        if (exportCfg_) {
            writeCfgRecord(json, fun, flow);
        }
        output_->append(json.text());
    }

    std::optional<TelemetryFile> output_;
    bool exportCfg_;
    Gatekeeper* gatekeeper_; ///< Null unless the policy has conditions.
};

class OutlinePass : public gimple_opt_pass {
public:
    OutlinePass(const char* name, TelemetryFile output, OutlineStage stage)
        : gimple_opt_pass(observerPass(GIMPLE_PASS, name), g), output_(std::move(output)),
          stage_(stage) {}

    unsigned execute(function* fun) override {
        JsonWriter json;
        writeOutlineRecord(json, fun, stage_);
        output_.append(json.text());
        return 0;
    }

private:
    TelemetryFile output_;
    OutlineStage stage_;
};

/// Runs right after inlining, for whatever takes the late features.
class LatePass : public gimple_opt_pass {
public:
    LatePass(const char* name, std::function<void(function*)> visit)
        : gimple_opt_pass(observerPass(GIMPLE_PASS, name), g), visit_(std::move(visit)) {}

    unsigned execute(function* fun) override {
        visit_(fun);
        return 0;
    }

private:
    std::function<void(function*)> visit_;
};

/// GCC's trip-count analysis needs loops in a normal form, and putting them in it changes the
/// generated code. So it runs in a forked copy of the compiler, which then exits.
class RangesPass : public simple_ipa_opt_pass {
public:
    explicit RangesPass(TelemetryFile output)
        : simple_ipa_opt_pass(observerPass(SIMPLE_IPA_PASS, "ai_ranges"), g),
          output_(std::move(output)) {}

    bool gate(function* /*fun*/) override { return !seen_error(); }

    unsigned execute(function* /*fun*/) override {
        fflush(nullptr); // Or a copy that fails would write GCC's buffered output a second time.
        const pid_t copy = fork();
        if (copy == 0) {
            analyseAndExit();
        }
        int status = -1;
        while (copy > 0 && waitpid(copy, &status, 0) < 0 && errno == EINTR) {
        }
        if (status != 0) {
            inform(UNKNOWN_LOCATION, "%<ai_native%> could not take all value ranges of this file");
        }
        return 0;
    }

private:
    [[noreturn]] void analyseAndExit() const {
        close(STDERR_FILENO); // The real compiler gives the warnings.
        set_dump_file(nullptr);
        cgraph_node* node = nullptr;
        FOR_EACH_FUNCTION_WITH_GIMPLE_BODY(node) {
            function* fun = DECL_STRUCT_FUNCTION(node->decl);
            if (fun != nullptr && gimple_in_ssa_p(fun) && node->inlined_to == nullptr) {
                JsonWriter json;
                writeRangesRecord(json, fun);
                output_.append(json.text());
            }
        }
        _exit(0);
    }

    TelemetryFile output_;
};

void insertAfter(const char* pluginName, const char* reference, opt_pass* pass) {
    register_pass_info position{pass, reference, 1, PASS_POS_INSERT_AFTER};
    register_callback(pluginName, PLUGIN_PASS_MANAGER_SETUP, nullptr, &position);
}

} // namespace

void registerPasses(const char* pluginName, const Options& options,
                    const std::optional<TelemetryFile>& output, Gatekeeper* gatekeeper) {
    const bool hasConditions = gatekeeper != nullptr && gatekeeper->hasConditions();
    if (output || hasConditions) {
        // lto1 reads functions that are already in SSA form; it first works on them after IPA.
        insertAfter(
            pluginName, isLinkTime() ? "adjust_alignment" : "ssa",
            new FeaturePass(output, options.exportCfg, hasConditions ? gatekeeper : nullptr));
    }
    if (options.exportOutline) {
        insertAfter(pluginName, "ssa",
                    new OutlinePass("ai_outline", *output, OutlineStage::AsWritten));
        insertAfter(pluginName, "adjust_alignment",
                    new OutlinePass("ai_late_outline", *output, OutlineStage::AfterInlining));
    }
    if (Actions* actions = gatekeeper != nullptr ? gatekeeper->modelActions() : nullptr) {
        insertAfter(
            pluginName, "adjust_alignment",
            new LatePass("ai_model", [actions](function* fun) { actions->askModels(fun); }));
    }
    if (options.exportInputs) {
        auto* recorder = new InputRecorder(pluginName, *output);
        insertAfter(pluginName, "adjust_alignment",
                    new LatePass("ai_inputs", [recorder](function* fun) { recorder->begin(fun); }));
    }
    if (options.exportRanges && !isLinkTime()) {
        insertAfter(pluginName, "opt_local_passes", new RangesPass(*output));
    }
}

} // namespace gccai::plugin
