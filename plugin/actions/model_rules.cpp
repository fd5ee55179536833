#include "plugin/actions/model_rules.h"

#include "plugin/actions/option_set.h"
#include "plugin/input_file.h"
#include "plugin/late_features.h"
#include "plugin/policy/sha256.h"

namespace gccai::plugin {
namespace {

/// -Werror would stop a build that GCC can finish by itself. GCC 14 hid that switch behind methods.
template <typename Diagnostics>
void warnWithoutStopping(Diagnostics& diagnostics, const std::string& message) {
    if constexpr (requires { diagnostics.warning_as_error_requested_p(); }) {
        const bool wasRequested = diagnostics.warning_as_error_requested_p();
        diagnostics.set_warning_as_error_requested(false);
        warning_at(UNKNOWN_LOCATION, 0, "%s", message.c_str());
        diagnostics.set_warning_as_error_requested(wasRequested);
    } else {
        const bool wasRequested = std::exchange(diagnostics.warning_as_error_requested, false);
        warning_at(UNKNOWN_LOCATION, 0, "%s", message.c_str());
        diagnostics.warning_as_error_requested = wasRequested;
    }
}

std::string faultOfActions(const policy::Model& model) {
    for (const policy::ModelAction& action : model.actions) {
        for (const std::string& option : action.options) {
            if (std::string fault = faultOfOption(option); !fault.empty()) {
                return fault;
            }
        }
    }
    return {};
}

} // namespace

ModelRules::ModelRules(RuleBook& book, const FunctionOptions& options, const Options& given,
                       std::vector<policy::Error>& errors)
    : book_(book), options_(options) {
    const std::string folder = given.policy.substr(0, given.policy.rfind('/') + 1);
    for (const std::size_t place : book.select(
             [](const policy::Rule& rule) { return rule.action == policy::Action::Model; })) {
        const policy::Rule& rule = book.rules()[place];
        const std::string path = (rule.modelFile.starts_with('/') ? "" : folder) + rule.modelFile;
        if (const std::string fault = load(place, path, given.gccVersion); !fault.empty()) {
            errors.push_back({rule.line, rule.argumentColumn,
                              std::string("the model ").append(path).append(" ").append(fault)});
        }
    }
}

std::string ModelRules::load(std::size_t rule, const std::string& path,
                             const std::string& gccVersion) {
    const std::optional<std::string> text = readInputFile(path, policy::modelSizeLimit);
    if (!text) {
        return std::string("cannot be read: ") + xstrerror(errno);
    }
    if (const std::string digest = policy::sha256Of(*text);
        digest != book_.rules()[rule].modelDigest) {
        return "is damaged, or is not the one that the policy pins: its sha256 is " + digest;
    }
    std::string fault;
    std::optional<policy::Model> model = policy::parseModel(*text, fault);
    if (!model) {
        return "cannot be used: " + fault;
    }
    if (model->use != policy::Model::Use::Decide) {
        return "only ranks what to measure; give it to gcc-ai tune --model";
    }
    if (model->gccVersion != gccVersion) {
        warnWithoutStopping(*global_dc, "the model " + path + " was trained on GCC " +
                                            model->gccVersion + ", and this is GCC " + gccVersion +
                                            ", so it decides nothing");
        return {};
    }
    fault = faultOfActions(*model);
    models_.emplace(rule, std::move(*model));
    return fault.empty() ? fault : "cannot be used: " + fault;
}

void ModelRules::apply(cgraph_node* node, const policy::FunctionFacts* facts) {
    const ModelInputs inputs = countLateFeatures(cfun);
    std::vector<cl_decoded_option> chosen;
    for (const auto& [place, model] : models_) {
        if (!book_.holds(place, facts)) {
            continue;
        }
        const policy::Rule& rule = book_.rules()[place];
        std::string choice;
        for (const int action : model.decide(inputs)) {
            for (const std::string& option : model.actions[action].options) {
                const cl_decoded_option decoded = decodeOption(option.c_str());
                if (!options_.isSettledBefore(rule.line, decoded, facts)) {
                    chosen.push_back(decoded);
                    choice += (choice.empty() ? "" : " ") + option;
                }
            }
        }
        if (choice.empty()) {
            book_.noteAbstention(place);
        } else {
            book_.noteApplied(rule, node, 0, choice);
        }
    }
    if (!chosen.empty()) {
        setOptionsOf(node->decl, std::move(chosen));
        set_cfun(cfun, true); // GCC reads a function's options as it enters it.
    }
}

} // namespace gccai::plugin
