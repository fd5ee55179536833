#include "core/tune/program_map.h"

#include "plugin/policy/matching.h"

namespace gccai {
namespace {

void addOnce(QStringList& sorted, const QString& text) {
    if (!sorted.contains(text)) {
        sorted.insert(std::ranges::lower_bound(sorted, text), text);
    }
}

} // namespace

ProgramMap::ProgramMap(const GateReport& report) {
    QMap<QString, MappedFunction> bySymbol;
    for (const FunctionOutline& outline : report.outlines) {
        if (!outline.isAfterInlining) {
            MappedFunction& function = bySymbol[outline.symbol];
            // A parallel make writes its records in any order.
            if (function.units.isEmpty() || outline.unit < function.outline.unit) {
                function.outline = outline;
            }
            addOnce(function.bodies, outline.body);
            addOnce(function.units, outline.unit);
        }
    }
    for (const MappedFunction& function : bySymbol) {
        ids_.insert(function.outline.symbol, size());
        functions_.push_back(function);
    }
    for (const FunctionOutline& outline : report.outlines) {
        addCalls(outline);
    }
    for (FunctionId callee = 0; callee < size(); ++callee) {
        for (const FunctionId caller : functions_[callee].callers.keys()) {
            functions_[caller].callees.append(callee);
        }
    }
    addInputs(report.inputs);
}

void ProgramMap::addInputs(const std::vector<RecordedInputs>& records) {
    std::map<std::pair<FunctionId, QString>, ModelInputs> copies;
    for (const RecordedInputs& record : records) {
        if (const std::optional<FunctionId> function = find(record.symbol)) {
            ModelInputs& sum = copies[{*function, record.unit}];
            std::ranges::transform(sum, record.values, sum.begin(), std::plus());
        }
    }
    for (const auto& [copy, inputs] : copies) {
        ModelInputs& largest = functions_[copy.first].inputs;
        if (inputs[feature("gimple_statements")] >= largest[feature("gimple_statements")]) {
            largest = inputs;
        }
    }
}

void ProgramMap::addCalls(const FunctionOutline& outline) {
    const std::optional<FunctionId> caller = find(outline.symbol);
    if (!caller) {
        return;
    }
    functions_[*caller].hasOwnCode |= outline.isAfterInlining;
    for (const QString& symbol : outline.callees) {
        const std::optional<FunctionId> callee = find(symbol);
        if (callee && !outline.isAfterInlining) {
            int& calls = functions_[*callee].callers[*caller];
            calls = std::max(calls, static_cast<int>(outline.callees.count(symbol)));
        } else if (callee && !symbol.contains(".part.")) { // Then the other part was inlined.
            functions_[*caller].stillCalled.insert(*callee);
        }
    }
}

std::optional<FunctionId> ProgramMap::find(const QString& symbol) const {
    const auto found = ids_.find(
        symbol.contains('.') ? QString::fromUtf8(policy::originOf(symbol.toStdString())) : symbol);
    return found == ids_.end() ? std::nullopt : std::optional(*found);
}

bool ProgramMap::isOptimised() const {
    return std::ranges::any_of(
        functions_, [](const MappedFunction& function) { return function.outline.isOptimised; });
}

double ProgramMap::shareOfLargestUnit() const {
    QHash<QString, qint64> statements;
    qint64 all = 1;
    qint64 largest = 1;
    for (const MappedFunction& function : functions_) {
        for (const QString& unit : function.units) {
            all += function.outline.statements;
            largest = std::max(largest, statements[unit] += function.outline.statements);
        }
    }
    return static_cast<double>(largest) / static_cast<double>(all);
}

} // namespace gccai
