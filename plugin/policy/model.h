#pragma once

// A model file is lines of words. Blank lines, and those that start with #, say nothing.
//
//     gcc-ai.model.v1
//     use     "rank" | "decide"
//     gcc     version target
//     inputs  schema name...
//     start   option...             what its gains are counted from
//     least   number                a smaller predicted gain decides nothing
//     action  option...             each is followed by a `gain` forest, and to rank an `upside`
//     forest  name
//     tree    node...               in preorder: input "<" threshold ":" value, or a leaf's value
//     fixed   action...             by number: one try of the best list that knows no inputs
//     end

#include "plugin/policy/forest.h"

namespace gccai::policy {

inline constexpr std::string_view modelSchema = "gcc-ai.model.v1";
inline constexpr std::size_t modelSizeLimit = std::size_t{16} * 1024 * 1024;
inline constexpr int deepestTree = 32;

/// Gains are in percent of the function's cost.
struct ModelAction {
    std::vector<std::string> options;
    Forest gain;
    Forest upside; ///< The gain, if a loss counts as none. What a try is worth.
};

struct Model {
    enum class Use { Rank, Decide };

    Use use = Use::Rank;
    std::string gccVersion;
    std::string target;
    std::vector<std::string> start;
    float leastGain = 0;
    std::vector<ModelAction> actions;
    std::vector<std::vector<int>> fixedList;

    /// The places of the actions to take without measuring. With none, it abstains.
    [[nodiscard]] std::vector<int> decide(const ModelInputs& inputs) const;
};

/// In the order of `Model::Use`.
inline constexpr auto modelUseNames = std::to_array<std::string_view>({"rank", "decide"});

/// Sets `fault` to the cause, with its line, if the text is no model that can be used.
std::optional<Model> parseModel(std::string_view text, std::string& fault);

/// `comments` are whole lines.
std::string modelText(const Model& model, std::string_view comments);

} // namespace gccai::policy
