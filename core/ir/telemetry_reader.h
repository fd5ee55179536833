#pragma once

#include "core/ir/cfg.h"
#include "core/ir/ranges.h"
#include "core/jobs/outcome.h"

#include <QByteArray>

namespace gccai {

/// What the plugin wrote for one unit. The table needs only the first, small part.
struct SplitTelemetry {
    QByteArray functions; ///< The `function-ir` lines.
    QByteArray details;   ///< All other lines.
};

struct FunctionDetail {
    Cfg cfg;
    std::optional<Ranges> ranges; ///< None if early optimisation inlined the function away.
};

SplitTelemetry splitTelemetry(const QByteArray& lines);
Outcome<std::vector<FunctionRecord>> readFunctions(const QByteArray& functionLines);

/// Parses only the records of `symbol`.
Outcome<FunctionDetail> readFunctionDetail(const QByteArray& detailLines, const QString& symbol);

/// The lines of `text` without their ends; they point into it.
std::vector<std::string_view> linesOf(const QByteArray& text);

/// Whether the plugin's line is a record of `event`, judged without parsing it.
bool isEvent(std::string_view line, std::string_view event);

} // namespace gccai
