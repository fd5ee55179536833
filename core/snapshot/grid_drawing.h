#pragma once

#include "core/graph/graph_layout.h"
#include "core/snapshot/block_grid.h"

namespace gccai {

/// The graph of a diff with its geometry: a node for each block of `grid`, in that order, and the
/// edges of both sides. Long edges run in lanes between the columns.
Graph drawGrid(const CodeDiff& diff, const BlockGrid& grid, TextCell cell);

} // namespace gccai
