#pragma once

#include "core/variants/gate_report.h"

#include <QHash>
#include <QMap>
#include <QSet>

#include <optional>
#include <vector>

namespace gccai {

/// A place in a `ProgramMap`, whose functions are in the order of their symbols.
using FunctionId = int;

/// All functions of one symbol. Local functions of one name cannot be told apart in a linked
/// program, so they are tuned as one.
struct MappedFunction {
    FunctionOutline outline; ///< Of the first.
    QStringList bodies;
    QStringList units;
    QMap<FunctionId, int> callers; ///< With the number of calls that each has, as written.
    QList<FunctionId> callees;

    bool hasOwnCode = false;      ///< In the baseline, after inlining.
    QSet<FunctionId> stillCalled; ///< By that code.

    /// Of that code, with its clones. Of several units, those of the largest copy.
    ModelInputs inputs{};
};

/// The functions of a program, and who calls whom.
class ProgramMap {
public:
    explicit ProgramMap(const GateReport& report);

    [[nodiscard]] int size() const { return static_cast<int>(functions_.size()); }
    const MappedFunction& operator[](FunctionId function) const { return functions_[function]; }

    /// A clone goes by its origin.
    [[nodiscard]] std::optional<FunctionId> find(const QString& symbol) const;

    [[nodiscard]] bool isOptimised() const;

    /// How much of the program's statements its largest unit holds, from 0 to 1.
    [[nodiscard]] double shareOfLargestUnit() const;

private:
    void addCalls(const FunctionOutline& outline);
    void addInputs(const std::vector<RecordedInputs>& records);

    std::vector<MappedFunction> functions_;
    QHash<QString, FunctionId> ids_;
};

} // namespace gccai
