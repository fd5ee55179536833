#pragma once

#include "core/snapshot/row.h"

#include <span>

namespace gccai {

struct SnapshotEdge {
    int to = 0;
    unsigned flags = 0; ///< GCC's own.
    bool isBack = false;
};

struct SnapshotBlock {
    int index = 0; ///< GCC's number. Text that is in no block has that of the entry block.
    bool isCold = false;
    int firstRow = 0;
    int rowCount = 0;
    std::vector<SnapshotEdge> successors;
    bool headsLoop = false; ///< A back edge leads to it.
};

/// Where a feature has the name of one of Inspect's, it is counted in the same way.
struct SnapshotFeatures {
    int statements = 0;   ///< Of GENERIC or GIMPLE.
    int instructions = 0; ///< Of RTL or assembly.
    int basicBlocks = 0;
    int edges = 0;
    int backEdges = 0;
    int phiNodes = 0;
    int calls = 0;
    int branches = 0;
};

/// A function's code after some pass.
struct Snapshot {
    Form form = Form::Gimple;
    bool hasGraph = false;
    std::vector<SharedRow> rows;
    std::vector<SnapshotBlock> blocks; ///< In the order of the text. The exit block is not listed.

    // `finish` works these out.
    std::size_t digest = 0; ///< Equal for code that differs only in its numbered names.
    SnapshotFeatures features;
    std::vector<int> flowOrder; ///< Places in `blocks`: each after all that lead forward to it.

    static std::shared_ptr<const Snapshot> empty();
    void finish();

    [[nodiscard]] std::span<const SharedRow> rowsOf(const SnapshotBlock& block) const;

    /// The place in `blocks` of the one that holds the row.
    [[nodiscard]] int blockOfRow(int row) const;
    [[nodiscard]] QByteArray text() const;

    /// The blocks that GCC moves out of the way, to the symbol `NAME.cold`.
    [[nodiscard]] Snapshot coldPart() const;
};

using SharedSnapshot = std::shared_ptr<const Snapshot>;

} // namespace gccai
