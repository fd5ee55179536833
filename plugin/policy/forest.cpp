#include "plugin/policy/forest.h"

namespace gccai::policy {
namespace {

int childOf(const TreeNode& split, int place, const ModelInputs& inputs) {
    return inputs[split.input] < split.threshold ? place + 1 : split.right;
}

} // namespace

float Forest::predict(const ModelInputs& inputs) const {
    float sum = 0; // In single precision and in this order, as XGBoost does.
    for (int place : roots) {
        while (nodes[place].input >= 0) {
            place = childOf(nodes[place], place, inputs);
        }
        sum += nodes[place].value;
    }
    return sum;
}

Contributions Forest::explain(const ModelInputs& inputs) const {
    Contributions contributions{};
    for (int place : roots) {
        while (nodes[place].input >= 0) {
            const TreeNode& split = nodes[place];
            place = childOf(split, place, inputs);
            contributions[split.input] += nodes[place].value - split.value;
        }
    }
    return contributions;
}

} // namespace gccai::policy
