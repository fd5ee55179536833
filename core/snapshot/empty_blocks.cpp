#include "core/snapshot/empty_blocks.h"

#include "core/snapshot/mixing.h"

namespace gccai {
namespace {

/// The row without the blocks that it names. A PHI's operands are sorted by those, so their order
/// goes too.
std::size_t workIn(const Row& row) {
    if (row.kind != RowKind::Phi) {
        return qHash(row.text);
    }
    std::size_t sum = 0;
    for (const QByteArray& operand : row.text.chopped(1).replace('<', ',').split(',')) {
        sum += qHash(operand.left(operand.lastIndexOf('(')).trimmed());
    }
    return sum;
}

/// The work in each block, and where control next finds work. Names count as they are spelt.
std::size_t essenceOf(const Snapshot& code) {
    QHash<int, int> forwarded;
    QHash<int, std::size_t> work;
    for (const SnapshotBlock& block : code.blocks) {
        for (const SharedRow& row : code.rowsOf(block)) {
            if (row->isOperation() || row->kind == RowKind::Phi) {
                work[block.index] = mixed(work[block.index], workIn(*row));
            }
        }
        if (block.successors.size() == 1 && !work.contains(block.index)) {
            forwarded.insert(block.index, block.successors.front().to);
        }
    }
    std::size_t sum = 0;
    for (const SnapshotBlock& block : code.blocks) {
        std::size_t exits = 0;
        for (SnapshotEdge edge : block.successors) {
            for (int hops = 0; forwarded.contains(edge.to) && hops < forwarded.size(); ++hops) {
                edge.to = forwarded[edge.to];
            }
            exits += mixed(work.value(edge.to), edge.flags);
        }
        sum += work.contains(block.index) ? mixed(work[block.index], exits) : 0;
    }
    return sum;
}

} // namespace

bool onlyShufflesEmptyBlocks(const CodeDiff& diff) {
    return diff.changed() && diff.before().hasGraph && diff.after().hasGraph &&
           diff.before().blocks.size() != diff.after().blocks.size() &&
           essenceOf(diff.before()) == essenceOf(diff.after());
}

} // namespace gccai
