#include "core/learn/synthesis_report.h"

#include "core/files/json.h"
#include "core/files/wording.h"

namespace gccai {

QList<QStringList> findingTable(const Synthesis& synthesis) {
    QList<QStringList> rows{
        {"Action", "Split", "Inside", "Outside", "Accuracy", "Majority", "Gain", "Verdict"}};
    for (const RuleFinding& finding : synthesis.findings) {
        const auto shown = [&finding](const char* format, double number) {
            return finding.conditions.isEmpty() ? QString() : QString::asprintf(format, number);
        };
        rows.append(
            {finding.action, finding.conditions, shown("%.0f", finding.supportInside),
             shown("%.0f", finding.supportOutside), shown("%.1f%%", finding.accuracyPercent),
             shown("%.1f%%", finding.majorityPercent), shown("%+.3f%%", finding.gainPercent),
             finding.refusal.isEmpty() ? "Written." : "Refused. " + finding.refusal});
    }
    return rows;
}

QString describeSynthesis(const Synthesis& synthesis) {
    const qsizetype rules =
        std::ranges::count(synthesis.findings, QString(), &RuleFinding::refusal);
    return QString("%1 and %2, from %3 of %4 in %5.%6")
        .arg(counted(rules, "rule"), counted(std::ssize(synthesis.findings) - rules, "refusal"),
             counted(synthesis.observations,
                     synthesis.isOfUnits ? "distinct unit" : "distinct function"),
             counted(synthesis.workloads, "workload"), counted(synthesis.folds, "fold"),
             rules == 0 ? " There is no policy." : "");
}

Json synthesisAsJson(const Synthesis& synthesis) {
    const SynthesisRequest& request = synthesis.request;
    Json json{{"schema", "gcc-ai.synthesis.v1"},
              {"command", request.commandLine()},
              {"granularity", synthesis.isOfUnits ? "unit" : "function"},
              {"observations", synthesis.observations},
              {"workloads", synthesis.workloads},
              {"folds", synthesis.folds},
              {"margin_points", request.marginPoints},
              {"min_support", request.leastSupport},
              {"rules", Json::array()},
              {"refusals", Json::array()},
              {"policy", synthesis.policy},
              {"policy_out", synthesis.policy.isEmpty() ? QString() : request.policyOut}};
    for (const RuleFinding& finding : synthesis.findings) {
        json[finding.refusal.isEmpty() ? "rules" : "refusals"].push_back(
            {{"action", finding.action},
             {"conditions", finding.conditions},
             {"support_inside", finding.supportInside},
             {"support_outside", finding.supportOutside},
             {"accuracy_percent", finding.accuracyPercent},
             {"majority_percent", finding.majorityPercent},
             {"chance", finding.chance},
             {"gain_percent", finding.gainPercent},
             {"reason", finding.refusal}});
    }
    return json;
}

} // namespace gccai
