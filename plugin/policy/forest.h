#pragma once

#include "plugin/schema/model_inputs.h"

namespace gccai::policy {

/// A tree is its nodes in preorder, so a split's left child follows it.
struct TreeNode {
    int input = -1;    ///< Negative in a leaf.
    int threshold = 0; ///< A smaller input goes left.
    int right = 0;
    float value = 0; ///< Of a split: the mean of its leaves, which only explains.
};

/// How much each input moved a prediction.
using Contributions = std::array<double, inputCount>;

/// Boosted trees. Each step leads to a later node, so a prediction takes bounded time.
struct Forest {
    std::vector<TreeNode> nodes;
    std::vector<int> roots;

    [[nodiscard]] float predict(const ModelInputs& inputs) const;

    /// Each split on the way to a leaf is credited with the change of value that it makes.
    [[nodiscard]] Contributions explain(const ModelInputs& inputs) const;
};

} // namespace gccai::policy
