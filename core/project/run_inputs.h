#pragma once

#include "core/files/json_fwd.h"
#include "core/toolchain/compiler.h"

#include <QMap>

namespace gccai {

/// What a run read. One whose own records do not say ends with this, for reports and packs.
struct RunInputs {
    std::vector<Compiler> compilers;
    QMap<QString, QString> sourceDigests; ///< By absolute path.

    /// Keeps each compiler once.
    void add(const std::vector<Compiler>& moreCompilers, const QMap<QString, QString>& moreDigests);
};

void to_json(Json& json, const RunInputs& inputs);
void from_json(const Json& json, RunInputs& inputs);

} // namespace gccai
