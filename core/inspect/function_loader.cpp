#include "core/inspect/function_loader.h"

#include "core/files/file_io.h"

namespace gccai {

Outcome<FunctionList> FunctionLoader::load(const InspectedUnit& unit) {
    Outcome<std::vector<FunctionRecord>> functions = store_.functions(unit.telemetryId);
    if (!functions) {
        return functions.problem();
    }
    // GCC works on callees first; a reader expects the order of the source, own file first.
    const auto place = [&unit](const FunctionRecord& function) {
        return std::tuple(function.file != unit.source, QStringView(function.file), function.line);
    };
    std::ranges::stable_sort(*functions, {}, place);
    functions->shrink_to_fit();

    const std::scoped_lock lock(mutex_);
    for (FunctionRecord& function : *functions) {
        function.unitLabel = unit.label;
        function.shownFile = displayPath(function.file, root_);
        function.foldedSignature = function.signature.toCaseFolded();
        for (QString* text :
             {&function.name, &function.symbol, &function.signature, &function.unit,
              &function.stage, &function.file, &function.shownFile, &function.foldedSignature}) {
            *text = *strings_.insert(*text);
        }
    }
    return FunctionList(std::make_shared<std::vector<FunctionRecord>>(std::move(*functions)));
}

} // namespace gccai
