#pragma once

#include "core/files/json_fwd.h"
#include "core/jobs/outcome.h"
#include "core/variants/function_outline.h"
#include "plugin/policy/pass_catalog.h"
#include "plugin/schema/model_inputs.h"

#include <QMap>
#include <QSet>

namespace gccai {

struct RuleAudit {
    qint64 evaluated = 0;
    qint64 fired = 0;
    QSet<QString> symbols; ///< Of the functions in which it took effect.
};

/// One `function-inputs` record.
struct RecordedInputs {
    QString symbol;
    QString unit;
    ModelInputs values{};
};

/// An object of those that are not 0, by name. A name that is not known is passed over.
Json inputsToJson(const ModelInputs& inputs);
ModelInputs inputsFromJson(const Json& json);

/// What the plugin said about gates, summed over all compiles of one build.
struct GateReport {
    std::vector<policy::PassInfo> passes; ///< As the first compiler numbers them, in its order.
    QMap<QString, qint64> runs;           ///< By dump name.
    QMap<int, RuleAudit> rules;           ///< By line.
    std::vector<FunctionOutline> outlines;
    std::vector<RecordedInputs> inputs;
    QByteArray functionLines; ///< The `function-ir` records.
    qint64 gatesClosed = 0;
    qint64 functions = 0;

    Outcome<> add(const QByteArray& telemetry);
};

} // namespace gccai
