#pragma once

#include "core/files/json_fwd.h"

#include <QString>

#include <optional>
#include <vector>

namespace gccai {

struct ValueRange {
    QString name;
    QString definition;
    int line = 0;
    std::vector<std::pair<QString, QString>> intervals; ///< Both bounds are inside.

    /// For example "[0, 9] ∪ [20, 29]".
    [[nodiscard]] QString describe() const;
};

/// How often a loop's back edge is taken.
struct TripCount {
    int loop = 0;
    std::optional<QString> exact; ///< A GIMPLE expression.
    std::optional<qint64> most;

    [[nodiscard]] QString describe() const;
};

/// One `function-ranges` record.
struct Ranges {
    std::vector<ValueRange> values;
    std::vector<TripCount> loops;
};

void from_json(const Json& json, Ranges& ranges);

} // namespace gccai
