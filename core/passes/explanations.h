#pragma once

// The texts are the Markdown files in resources/explanations.

#include "core/snapshot/row.h"

#include <QString>

#include <optional>

namespace gccai {

struct Explanation {
    QString title;
    QString text; ///< Plain, but for `backticks` around code.
};

/// By its dump name, such as "tree-ccp2".
std::optional<Explanation> explainPass(const QString& pass);

/// The word that byte `column` of a line of code is in.
std::optional<Explanation> explainWordAt(Form form, const QByteArray& line, qsizetype column);

} // namespace gccai
