#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

namespace gccai {

struct Feature {
    std::string_view key;   ///< The name in JSON, in CSV and on the command line.
    std::string_view title; ///< Short enough for a column heading.
    std::string_view meaning;
};

/// The one definition of every feature. The plugin, the tooltips and the manual all read it.
inline constexpr auto featureTable = std::to_array<Feature>({
    {"basic_blocks", "Blocks", "Basic blocks, entry and exit included."},
    {"gimple_statements", "Statements",
     "GIMPLE statements, labels and branch hints included; PHI nodes and debug statements not."},
    {"phi_nodes", "PHIs", "PHI nodes that merge values; those that merge memory count apart."},
    {"calls", "Calls", "Call statements, built-in and internal functions included."},
    {"branches", "Branches", "Conditionals and switches."},
    {"edges", "Edges", "Control-flow edges, those from entry and to exit included."},
    {"memory_reads", "Reads",
     "Statements with a virtual use: loads, and also stores, most calls and returns."},
    {"memory_writes", "Writes", "Statements with a virtual definition: stores and most calls."},
    {"float_ops", "Float ops", "Assignments whose result has a floating-point type."},
    {"back_edges", "Back edges", "Edges that close a cycle in a depth-first walk from entry."},
    {"max_loop_depth", "Loop depth", "Deepest nesting in GCC's loop tree; 0 without loops."},
    {"dominator_height", "Dom. height",
     "Edges on the longest path down GCC's dominator tree, which leaves the exit block out."},
    {"cyclomatic_complexity", "Complexity", "Edges minus blocks plus two."},
    {"max_out_degree", "Out-degree", "Most successors of any one block."},
    {"virtual_phi_nodes", "Memory PHIs", "PHI nodes that merge states of memory."},
    {"peak_live_ssa_names", "Peak live",
     "Most SSA values that are live at one point: a measure of register pressure."},
    {"address_taken_locals", "Address-taken",
     "Local variables, temporaries and parameters whose address the function takes."},
    {"indirect_calls", "Indirect calls", "Calls through a pointer, virtual calls included."},
    {"indirect_accesses", "Indirect accesses", "Loads and stores through a pointer."},
    {"loops", "Loops", "Loops in GCC's loop tree."},
    {"loop_exits", "Loop exits", "Edges that leave a loop, counted once for each loop they leave."},
});

inline constexpr std::size_t featureCount = featureTable.size();

constexpr std::optional<std::size_t> findFeature(std::string_view key) {
    for (std::size_t index = 0; index < featureCount; ++index) {
        if (featureTable[index].key == key) {
            return index;
        }
    }
    return std::nullopt;
}

/// The table position of a key written in the source. A misspelt key does not compile.
consteval std::size_t feature(std::string_view key) {
    return findFeature(key).value();
}

/// One function's counts, in the order of the table.
using FeatureValues = std::array<int, featureCount>;

} // namespace gccai
