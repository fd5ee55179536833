#pragma once

#include <QByteArrayList>
#include <QString>

#include <functional>
#include <optional>
#include <vector>

namespace gccai {

struct TrialInput {
    QString origin; ///< For the user, such as "generated input 12".
    QByteArray bytes;
    std::optional<int> trial; ///< The number that generates it again.
};

std::vector<TrialInput> edgeCaseInputs();

/// Numbers, words, bytes, or a changed copy of one of `samples`. It depends only on its arguments.
TrialInput generatedInput(quint32 seed, int trial, const QByteArrayList& samples);

/// A smaller input that `stillFails`, found in at most `attempts` calls of it.
QByteArray shrinkInput(QByteArray input, int attempts,
                       const std::function<bool(const QByteArray&)>& stillFails);

} // namespace gccai
