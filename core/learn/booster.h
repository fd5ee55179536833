#pragma once

#include "core/jobs/outcome.h"
#include "plugin/policy/forest.h"

#include <memory>

namespace gccai {

/// Grows forests with XGBoost, on rows that stay the same while their labels change.
class Booster {
public:
    struct Grown {
        policy::Forest forest;

        /// Between its predictions and XGBoost's own, over all rows.
        double largestDisagreement = 0;
    };

    /// Only the first `columns` of each row are used. `rows` must outlast this object.
    static Outcome<Booster> create(const std::vector<const ModelInputs*>& rows,
                                   std::size_t columns);

    /// The same rows, labels and seed give the same forest. Fewer trees take larger steps.
    Outcome<Grown> grow(const std::vector<float>& labels, const std::vector<float>& weights,
                        int trees, quint32 seed);

private:
    Booster(const std::vector<const ModelInputs*>& rows, std::shared_ptr<void> matrix)
        : rows_(&rows), matrix_(std::move(matrix)) {}

    const std::vector<const ModelInputs*>* rows_;
    std::shared_ptr<void> matrix_;
};

} // namespace gccai
