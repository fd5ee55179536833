#include "core/ir/cfg.h"

#include "core/files/json.h"
#include "plugin/schema/telemetry.h"

#include <map>
#include <set>

namespace gccai {

QString Block::name() const {
    if (!label.isEmpty()) {
        return label;
    }
    if (index == telemetry::entryBlock) {
        return "entry";
    }
    return index == telemetry::exitBlock ? "exit" : QString("bb %1").arg(index);
}

bool Cfg::isWhole() const {
    const auto exists = [this](int index) { return index >= 0 && findBlock(index) != nullptr; };
    return std::ranges::all_of(edges, exists, &Edge::from) &&
           std::ranges::all_of(edges, exists, &Edge::to) &&
           std::ranges::all_of(blocks, exists, [](const Block& block) {
               return block.immediateDominator.value_or(block.index);
           });
}

const Block* Cfg::findBlock(int index) const {
    const auto found =
        std::lower_bound(blocks.begin(), blocks.end(), index,
                         [](const Block& block, int wanted) { return block.index < wanted; });
    return found != blocks.end() && found->index == index ? &*found : nullptr;
}

std::vector<int> Cfg::blocksOnLine(int line) const {
    std::vector<int> found;
    for (const Block& block : blocks) {
        if (std::binary_search(block.lines.begin(), block.lines.end(), line)) {
            found.push_back(block.index);
        }
    }
    return found;
}

std::vector<int> Cfg::search(const QString& text) const {
    const auto mentions = [&text](const Statement& statement) {
        return statement.text.contains(text, Qt::CaseInsensitive);
    };
    std::vector<int> found;
    for (const Block& block : blocks) {
        if (block.name().compare(text, Qt::CaseInsensitive) == 0 ||
            !block.phis.filter(text, Qt::CaseInsensitive).isEmpty() ||
            std::any_of(block.statements.begin(), block.statements.end(), mentions)) {
            found.push_back(block.index);
        }
    }
    return found;
}

void from_json(const Json& json, Statement& statement) {
    json.at("text").get_to(statement.text);
    json.at("line").get_to(statement.line);
}

void from_json(const Json& json, Block& block) {
    json.at("index").get_to(block.index);
    json.at("idom").get_to(block.immediateDominator);
    json.at("loop").get_to(block.loop);
    json.at("phis").get_to(block.phis);
    json.at("statements").get_to(block.statements);
    json.at("lines").get_to(block.lines);
}

void from_json(const Json& json, Cfg& cfg) {
    json.at("blocks").get_to(cfg.blocks);
    json.at("loop_tree").get_to(cfg.loops);
    std::sort(cfg.blocks.begin(), cfg.blocks.end(),
              [](const Block& left, const Block& right) { return left.index < right.index; });

    const auto backEdges = json.at("back_edges").get<std::set<BlockPair>>();
    std::map<BlockPair, QStringList> cases;
    for (const Json& label : json.at("cases")) {
        cases[{label.at(0), label.at(1)}].append(label.at(2).get<QString>());
    }
    for (const Json& successor : json.at("successors")) {
        const BlockPair ends{successor.at(0), successor.at(1)};
        cfg.edges.push_back({.from = ends.first,
                             .to = ends.second,
                             .flags = successor.at(2),
                             .isBack = backEdges.contains(ends),
                             .cases = cases[ends]});
    }
}

} // namespace gccai
