#include "core/project/run_inputs.h"

#include "core/files/json.h"

namespace gccai {

void RunInputs::add(const std::vector<Compiler>& moreCompilers,
                    const QMap<QString, QString>& moreDigests) {
    for (const Compiler& compiler : moreCompilers) {
        if (std::ranges::count(compilers, compiler.path, &Compiler::path) == 0) {
            compilers.push_back(compiler);
        }
    }
    sourceDigests.insert(moreDigests);
}

void to_json(Json& json, const RunInputs& inputs) {
    json = {{"compilers", inputs.compilers}, {"source_digests", inputs.sourceDigests}};
}

void from_json(const Json& json, RunInputs& inputs) {
    inputs.compilers = json.value("compilers", std::vector<Compiler>());
    inputs.sourceDigests = json.value("source_digests", QMap<QString, QString>());
}

} // namespace gccai
