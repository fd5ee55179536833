#include "native/jobs/ir_steps.h"
#include "plugin/schema/telemetry.h"

#include <set>

namespace gccai {
namespace {

constexpr int firstOwnBlock = telemetry::exitBlock + 1;

/// Blocks are numbered in the order of the code, so an index is also a place in `Cfg::blocks`.
class GraphMaker {
public:
    explicit GraphMaker(const IrStep& step) {
        cfg_.blocks = {{.index = telemetry::entryBlock}, {.index = telemetry::exitBlock}};
        QHash<int, int> indexOf;
        for (const IrBlock& block : step.blocks) {
            indexOf[block.id] = static_cast<int>(cfg_.blocks.size());
            addBlock(block);
        }
        successors_.resize(cfg_.blocks.size());
        predecessors_.resize(cfg_.blocks.size());
        addEdge(telemetry::entryBlock, firstOwnBlock, 0);
        for (const IrBlock& block : step.blocks) {
            const QString last = block.values.back().text;
            unsigned flags = last.startsWith("branch") ? telemetry::trueEdge : 0;
            for (const int successor : block.successors) {
                addEdge(indexOf[block.id], indexOf[successor], flags);
                flags = flags == 0 ? 0 : telemetry::falseEdge;
            }
            if (last.startsWith("return")) {
                addEdge(indexOf[block.id], telemetry::exitBlock, 0);
            }
        }
    }

    Cfg make() {
        rankBlocks();
        findDominators();
        for (const int header : order_) {
            addLoopAt(header);
        }
        return cfg_;
    }

private:
    void addBlock(const IrBlock& block) {
        Block& made = cfg_.blocks.emplace_back(Block{.index = static_cast<int>(cfg_.blocks.size()),
                                                     .label = QString("block%1").arg(block.id)});
        std::set<int> lines;
        for (const CodeLine& value : block.values) {
            made.statements.push_back({value.text.section(" -> ", 0, 0), value.sourceLine});
            lines.insert(value.sourceLine);
        }
        made.lines.assign(lines.upper_bound(0), lines.end());
    }

    void addEdge(int from, int to, unsigned flags) {
        cfg_.edges.push_back({.from = from, .to = to, .flags = flags});
        successors_[from].push_back(to);
        predecessors_[to].push_back(from);
    }

    /// In reverse postorder, an edge that does not lead forward closes a cycle.
    void rankBlocks() {
        std::vector<std::size_t> followed(cfg_.blocks.size());
        std::vector<bool> isSeen(cfg_.blocks.size());
        for (std::vector path{telemetry::entryBlock}; !path.empty();) {
            const int block = path.back();
            if (followed[block] == successors_[block].size()) {
                order_.push_back(block);
                path.pop_back();
            } else if (const int next = successors_[block][followed[block]++]; !isSeen[next]) {
                isSeen[next] = true;
                path.push_back(next);
            }
        }
        std::ranges::reverse(order_);
        ranks_.resize(cfg_.blocks.size());
        for (int rank = 0; rank < std::ssize(order_); ++rank) {
            ranks_[order_[rank]] = rank;
        }
        for (Edge& edge : cfg_.edges) {
            edge.isBack = ranks_[edge.to] <= ranks_[edge.from];
        }
    }

    [[nodiscard]] int commonDominator(int one, int other) const {
        while (one != other) {
            int& later = ranks_[one] > ranks_[other] ? one : other;
            later = cfg_.blocks[later].immediateDominator.value_or(telemetry::entryBlock);
        }
        return one;
    }

    /// After Cooper, Harvey and Kennedy (2001).
    void findDominators() {
        for (bool hasChanged = true; std::exchange(hasChanged, false);) {
            for (const int block : order_) {
                std::optional<int> dominator;
                for (const int from : predecessors_[block]) {
                    if (from == telemetry::entryBlock || cfg_.blocks[from].immediateDominator) {
                        dominator = commonDominator(from, dominator.value_or(from));
                    }
                }
                hasChanged |=
                    std::exchange(cfg_.blocks[block].immediateDominator, dominator) != dominator;
            }
        }
    }

    /// Outer headers come first, so a block ends up in its innermost loop.
    void addLoopAt(int header) {
        std::vector<int> waiting;
        std::ranges::copy_if(predecessors_[header], std::back_inserter(waiting),
                             [&](int from) { return commonDominator(from, header) == header; });
        if (waiting.empty()) {
            return;
        }
        const int id = static_cast<int>(cfg_.loops.size()) + 1;
        cfg_.loops.push_back(
            {.id = id, .parent = std::exchange(cfg_.blocks[header].loop, id), .header = header});
        while (!waiting.empty()) {
            const int block = waiting.back();
            waiting.pop_back();
            if (std::exchange(cfg_.blocks[block].loop, id) != id) {
                waiting.insert(waiting.end(), predecessors_[block].begin(),
                               predecessors_[block].end());
            }
        }
    }

    Cfg cfg_;
    std::vector<std::vector<int>> successors_;
    std::vector<std::vector<int>> predecessors_;
    std::vector<int> order_;
    std::vector<int> ranks_;
};

} // namespace

Cfg graphOfStep(const IrStep& step) {
    return GraphMaker(step).make();
}

} // namespace gccai
