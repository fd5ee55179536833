#pragma once

#include "core/ir/cfg.h"

#include <map>
#include <set>

namespace gccai {

/// Blocks that fold into one node: a loop, or a section of a loop or function too wide to read.
struct Region {
    int parent = -1;         ///< -1 for region 0, the function.
    std::optional<int> loop; ///< GCC's number; none for a section.
    std::vector<int> blocks; ///< Those in no inner region.
    std::vector<int> children;
    int blockCount = 0; ///< Those of inner regions included.
    int firstLine = 0;
    int lastLine = 0;

    /// "loop 2" or "section".
    [[nodiscard]] QString name() const;

    /// For example "12 blocks, lines 40–61".
    [[nodiscard]] QString extent() const;
};

/// The regions that are shown as one node.
using Folding = std::set<int>;

class RegionTree {
public:
    explicit RegionTree(const Cfg& cfg);

    [[nodiscard]] const Region& region(int id) const { return regions_.at(id); }

    /// The innermost region of the block.
    [[nodiscard]] int regionOf(int block) const { return regionOfBlock_.at(block); }

    /// The outermost folded region that hides the block.
    [[nodiscard]] std::optional<int> hiderOf(int block, const Folding& folding) const;

    /// Opens regions from the outside in, while the graph stays small enough to read.
    [[nodiscard]] Folding readableFolding() const;
    [[nodiscard]] Folding allFolded() const;

    /// Opens all that hides the block. True if anything did.
    bool reveal(int block, Folding& folding) const;

private:
    void addSections(int id);
    void measure(int id, const Cfg& cfg);
    [[nodiscard]] int firstBlock(int id) const;

    std::vector<Region> regions_;
    std::map<int, int> regionOfBlock_;
};

} // namespace gccai
