#pragma once

// Places the blocks of a diff so that they stay put from pass to pass.
//
// Graphviz would lay each pass's graph out afresh, and one new block would move all the others.
// Here every block has a cell in a grid. A survivor keeps its cell, unless a new block above it
// needs a rank, or the grid has become mostly gaps. A block that the pass removed keeps its cell
// for this one picture. A new block takes the free cell nearest to the block that leads to it.

#include "core/snapshot/code_diff.h"

namespace gccai {

struct GridCell {
    int rank = 0;
    int column = 0;

    bool operator==(const GridCell&) const = default;
    bool operator<(const GridCell& other) const {
        return std::pair(rank, column) < std::pair(other.rank, other.column);
    }
};

struct GridBlock {
    int before = -1; ///< Its place among the earlier snapshot's blocks; -1 if it is new.
    int after = -1;  ///< Likewise; -1 if it has gone.
    GridCell cell;
};

/// The entry block is left out.
using BlockGrid = std::vector<GridBlock>;

/// `earlier` is the grid of the diff that led to this one's earlier side; it may be empty.
BlockGrid placeBlocks(const CodeDiff& diff, const BlockGrid& earlier);

} // namespace gccai
