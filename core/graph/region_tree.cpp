#include "core/graph/region_tree.h"

#include "core/files/wording.h"
#include "plugin/schema/telemetry.h"

#include <algorithm>
#include <climits>
#include <deque>

namespace gccai {
namespace {

constexpr std::size_t readableNodes = 80;
constexpr std::size_t sectionSize = 24;

std::size_t memberCount(const Region& region) {
    return region.blocks.size() + region.children.size();
}

void coverLine(Region& region, int line) {
    if (line > 0) {
        region.firstLine = region.firstLine == 0 ? line : std::min(region.firstLine, line);
        region.lastLine = std::max(region.lastLine, line);
    }
}

} // namespace

QString Region::name() const {
    return loop ? QString("loop %1").arg(*loop) : "section";
}

QString Region::extent() const {
    QString text = counted(blockCount, "block");
    if (firstLine > 0) {
        text += firstLine == lastLine ? QString(", line %1").arg(firstLine)
                                      : QString(", lines %1–%2").arg(firstLine).arg(lastLine);
    }
    return text;
}

RegionTree::RegionTree(const Cfg& cfg) : regions_(1) {
    std::map<int, int> regionOfLoop; // An unknown loop, such as loop 0, maps to the function.
    for (const Loop& loop : cfg.loops) {
        regionOfLoop[loop.id] = static_cast<int>(regions_.size());
        regions_.push_back({.loop = loop.id});
    }
    for (const Loop& loop : cfg.loops) {
        regions_[regionOfLoop[loop.parent]].children.push_back(regionOfLoop[loop.id]);
    }
    for (const Block& block : cfg.blocks) {
        if (block.index > telemetry::exitBlock) {
            regions_[regionOfLoop[block.loop]].blocks.push_back(block.index);
        }
    }
    for (int id = static_cast<int>(regions_.size()) - 1; id >= 0; --id) {
        while (memberCount(regions_[id]) > 2 * sectionSize) {
            addSections(id);
        }
    }
    regions_.front().blocks.push_back(telemetry::entryBlock);
    regions_.front().blocks.push_back(telemetry::exitBlock);
    measure(0, cfg);
}

/// GCC numbers blocks in source order, so a run of neighbours is a stretch of the source.
void RegionTree::addSections(int id) {
    std::map<int, std::optional<int>> members; // By first block; with the region, if it is one.
    for (const int block : std::exchange(regions_[id].blocks, {})) {
        members[block] = std::nullopt;
    }
    for (const int child : std::exchange(regions_[id].children, {})) {
        members[firstBlock(child)] = child;
    }
    const std::size_t sections = (members.size() + sectionSize - 1) / sectionSize;
    const std::size_t firstSection = regions_.size();
    for (std::size_t added = 0; added < sections; ++added) {
        regions_[id].children.push_back(static_cast<int>(regions_.size()));
        regions_.emplace_back();
    }
    std::size_t placed = 0;
    for (const auto& [block, child] : members) {
        Region& section = regions_[firstSection + placed++ * sections / members.size()];
        (child ? section.children : section.blocks).push_back(child.value_or(block));
    }
}

int RegionTree::firstBlock(int id) const {
    int first = regions_[id].blocks.empty() ? INT_MAX : regions_[id].blocks.front();
    for (const int child : regions_[id].children) {
        first = std::min(first, firstBlock(child));
    }
    return first;
}

void RegionTree::measure(int id, const Cfg& cfg) {
    Region& region = regions_[id];
    for (const int block : region.blocks) {
        regionOfBlock_[block] = id;
        ++region.blockCount;
        if (const Block* found = cfg.findBlock(block)) {
            for (const int line : found->lines) {
                coverLine(region, line);
            }
        }
    }
    for (const int child : region.children) {
        measure(child, cfg);
        regions_[child].parent = id;
        region.blockCount += regions_[child].blockCount;
        coverLine(region, regions_[child].firstLine);
        coverLine(region, regions_[child].lastLine);
    }
}

std::optional<int> RegionTree::hiderOf(int block, const Folding& folding) const {
    std::optional<int> hider;
    for (int id = regionOf(block); id > 0; id = regions_[id].parent) {
        if (folding.contains(id)) {
            hider = id;
        }
    }
    return hider;
}

Folding RegionTree::allFolded() const {
    Folding folding;
    for (int id = 1; id < std::ssize(regions_); ++id) {
        folding.insert(id);
    }
    return folding;
}

Folding RegionTree::readableFolding() const {
    Folding folding = allFolded();
    std::size_t nodes = memberCount(regions_.front());
    std::deque<int> waiting(regions_.front().children.begin(), regions_.front().children.end());
    for (; !waiting.empty(); waiting.pop_front()) {
        const Region& region = regions_[waiting.front()];
        if (nodes + memberCount(region) - 1 <= readableNodes) {
            nodes += memberCount(region) - 1;
            folding.erase(waiting.front());
            waiting.insert(waiting.end(), region.children.begin(), region.children.end());
        }
    }
    return folding;
}

bool RegionTree::reveal(int block, Folding& folding) const {
    std::size_t opened = 0;
    for (int id = regionOf(block); id > 0; id = regions_[id].parent) {
        opened += folding.erase(id);
    }
    return opened > 0;
}

} // namespace gccai
