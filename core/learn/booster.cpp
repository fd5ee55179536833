#include "core/learn/booster.h"

#include "core/files/json.h"

#include <QLibrary>
#include <xgboost/c_api.h>

#include <cmath>

namespace gccai {
namespace {

// Chosen on held-out folds of the training corpus. The labels are mostly noise, so trees are
// shallow and leaves are large.
constexpr double sumOfSteps = 4.8;
constexpr auto growthSettings = std::to_array<std::pair<const char*, const char*>>({
    {"max_depth", "4"},
    {"min_child_weight", "15"},
    {"lambda", "50"},
    {"colsample_bytree", "0.5"},
    {"tree_method", "hist"},
    {"max_bin", "32"},
    {"nthread", "1"}, // With more, sums would depend on the number of cores.
});

/// Loaded when it is needed: linked in, it would slow the start of every `gcc-ai compile`.
struct Xgboost {
    QLibrary library{"xgboost", 0};

    template <typename Function>
    Function* find(const char* name) {
        return reinterpret_cast<Function*>(library.resolve(name));
    }

    decltype(&XGBGetLastError) lastError = find<decltype(XGBGetLastError)>("XGBGetLastError");
    decltype(&XGDMatrixCreateFromMat) createMatrix =
        find<decltype(XGDMatrixCreateFromMat)>("XGDMatrixCreateFromMat");
    decltype(&XGDMatrixSetFloatInfo) setColumn =
        find<decltype(XGDMatrixSetFloatInfo)>("XGDMatrixSetFloatInfo");
    decltype(&XGDMatrixFree) freeMatrix = find<decltype(XGDMatrixFree)>("XGDMatrixFree");
    decltype(&XGBoosterCreate) create = find<decltype(XGBoosterCreate)>("XGBoosterCreate");
    decltype(&XGBoosterFree) free = find<decltype(XGBoosterFree)>("XGBoosterFree");
    decltype(&XGBoosterSetParam) set = find<decltype(XGBoosterSetParam)>("XGBoosterSetParam");
    decltype(&XGBoosterUpdateOneIter) addTree =
        find<decltype(XGBoosterUpdateOneIter)>("XGBoosterUpdateOneIter");
    decltype(&XGBoosterPredict) predict = find<decltype(XGBoosterPredict)>("XGBoosterPredict");
    decltype(&XGBoosterSaveModelToBuffer) save =
        find<decltype(XGBoosterSaveModelToBuffer)>("XGBoosterSaveModelToBuffer");

    [[nodiscard]] Problem problem() const {
        return failure("XGBoost failed: " + QString::fromUtf8(lastError()).section('\n', 0, 0));
    }
};

Xgboost& xgboost() {
    static Xgboost loaded;
    return loaded;
}

/// Appends a node of XGBoost's JSON with all below it, and returns the exact mean of its leaves.
double copyNode(const Json& tree, int node, policy::Forest& forest) {
    const auto number = [&tree](const char* key, int index) -> double { return tree[key][index]; };
    const int left = tree["left_children"][node];
    const int right = tree["right_children"][node];
    const std::size_t place = forest.nodes.size();
    if (left < 0) {
        forest.nodes.push_back({.value = static_cast<float>(number("split_conditions", node))});
        return forest.nodes.back().value;
    }
    // Inputs are whole numbers, so those below a threshold are those below its ceiling.
    forest.nodes.push_back(
        {.input = tree["split_indices"][node],
         .threshold = static_cast<int>(std::ceil(number("split_conditions", node)))});
    const double leftMean = copyNode(tree, left, forest);
    forest.nodes[place].right = static_cast<int>(forest.nodes.size());
    const double rightMean = copyNode(tree, right, forest);
    const double leftShare = number("sum_hessian", left) / number("sum_hessian", node);
    const double mean = leftShare * leftMean + (1 - leftShare) * rightMean;
    forest.nodes[place].value = QString::number(mean, 'g', 2).toFloat(); // It keeps the file small.
    return mean;
}

policy::Forest forestOf(const Json& saved, float base) {
    policy::Forest forest{.nodes = {{.value = base}}, .roots = {0}};
    for (const Json& tree : saved["learner"]["gradient_booster"]["model"]["trees"]) {
        forest.roots.push_back(static_cast<int>(forest.nodes.size()));
        copyNode(tree, 0, forest);
    }
    return forest;
}

float weightedMean(const std::vector<float>& values, const std::vector<float>& weights) {
    const double weight = std::accumulate(weights.begin(), weights.end(), 0.0);
    const double sum = std::inner_product(values.begin(), values.end(), weights.begin(), 0.0);
    return weight > 0 ? static_cast<float>(sum / weight) : 0;
}

} // namespace

Outcome<Booster> Booster::create(const std::vector<const ModelInputs*>& rows, std::size_t columns) {
    if (xgboost().save == nullptr) {
        return failure("Training needs XGBoost 1.6 or later. On Debian: sudo apt install "
                       "libxgboost-dev. " +
                       xgboost().library.errorString());
    }
    std::vector<float> cells;
    cells.reserve(rows.size() * columns);
    for (const ModelInputs* row : rows) {
        cells.insert(cells.end(), row->begin(), row->begin() + columns);
    }
    DMatrixHandle matrix = nullptr;
    if (xgboost().createMatrix(cells.data(), rows.size(), columns, NAN, &matrix) != 0) {
        return xgboost().problem();
    }
    return Booster(rows, {matrix, xgboost().freeMatrix});
}

Outcome<Booster::Grown> Booster::grow(const std::vector<float>& labels,
                                      const std::vector<float>& weights, int trees, quint32 seed) {
    const Xgboost& api = xgboost();
    DMatrixHandle matrix = matrix_.get();
    BoosterHandle booster = nullptr;
    if (api.setColumn(matrix, "label", labels.data(), labels.size()) != 0 ||
        api.setColumn(matrix, "weight", weights.data(), weights.size()) != 0 ||
        api.create(&matrix, 1, &booster) != 0) {
        return api.problem();
    }
    const std::shared_ptr<void> owner(booster, api.free);
    const float base = weightedMean(labels, weights);
    int status = api.set(booster, "base_score", QByteArray::number(base, 'g', 9)) |
                 api.set(booster, "eta", QByteArray::number(sumOfSteps / trees)) |
                 api.set(booster, "seed", QByteArray::number(seed));
    for (const auto& [name, value] : growthSettings) {
        status |= api.set(booster, name, value);
    }
    for (int tree = 0; tree < trees && status == 0; ++tree) {
        status = api.addTree(booster, tree, matrix);
    }
    bst_ulong length = 0;
    const char* saved = nullptr;
    if (status != 0 || api.save(booster, R"({"format":"json"})", &length, &saved) != 0) {
        return api.problem();
    }
    Grown grown{forestOf(Json::parse(std::string_view(saved, length)), base)};
    const float* predictions = nullptr;
    if (api.predict(booster, matrix, 0, 0, 0, &length, &predictions) != 0) {
        return api.problem();
    }
    for (std::size_t row = 0; row < length; ++row) {
        grown.largestDisagreement =
            std::max<double>(grown.largestDisagreement,
                             std::abs(grown.forest.predict(*(*rows_)[row]) - predictions[row]));
    }
    return grown;
}

} // namespace gccai
