#pragma once

#include "core/ir/function_columns.h"
#include "core/project/program.h"
#include "core/toolchain/compiler.h"
#include "core/toolchain/diagnostic.h"
#include "core/workspace/run.h"

#include <memory>

namespace gccai {

/// What an inspection is about to compile: its first partial result.
struct InspectPlan {
    struct File {
        QString label;
        QString source;
    };

    QString root;
    std::vector<File> files;
    std::vector<Compiler> compilers;
    QStringList notes;
};

using FunctionList = std::shared_ptr<const std::vector<FunctionRecord>>;

/// The result for one unit: each later partial result.
struct InspectedUnit {
    QString label;
    QString source;
    QString compiler;
    QStringList flags;
    bool fromCache = false;
    QString telemetryId;                  ///< Empty if it did not compile.
    QMap<QString, QString> sourceDigests; ///< Of the files it read, the compiler's own aside.
    std::vector<Diagnostic> diagnostics;
    FunctionList functions = std::make_shared<std::vector<FunctionRecord>>();

    [[nodiscard]] bool compiled() const { return !telemetryId.isEmpty(); }
    [[nodiscard]] int count(Diagnostic::Severity severity) const;
};

struct Inspection {
    RunInfo run;
    InspectPlan plan;
    std::vector<InspectedUnit> units; ///< In the plan's order; after a cancel, some are missing.

    [[nodiscard]] const InspectedUnit* findUnit(const QString& label) const;

    /// The innermost function around that line, from the unit with this label if it has one.
    [[nodiscard]] const FunctionRecord* functionAt(const QString& file, int line,
                                                   const QString& preferredUnit) const;

    /// They last as long as the units do.
    [[nodiscard]] FunctionRows functions() const;
    [[nodiscard]] int failedUnits() const;

    /// Those of failed units first. One that a header gives in many units is listed once.
    [[nodiscard]] std::vector<std::pair<const InspectedUnit*, const Diagnostic*>>
    diagnostics() const;

    /// For example "34 files, 1,081 functions, 1 file failed".
    [[nodiscard]] QString summary() const;
};

QByteArray runLine(const InspectPlan& plan);
QByteArray runLine(const InspectedUnit& unit);

void from_json(const Json& json, InspectPlan& plan);

/// All but the functions, which `telemetryId` leads to.
void to_json(Json& json, const InspectedUnit& unit);
void from_json(const Json& json, InspectedUnit& unit);

} // namespace gccai
