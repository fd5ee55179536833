#include "plugin/capture/listing.h"

#include "plugin/record.h"

namespace gccai::plugin {
namespace {

void appendNumber(std::string& key, int number) {
    key.append(reinterpret_cast<const char*>(&number), sizeof number);
}

void writeNumbers(JsonWriter& json, std::span<const int> numbers) {
    json.beginArray();
    for (const int number : numbers) {
        json.number(number);
    }
    json.endArray();
}

void writeListingRow(JsonWriter& json, const ListingRow& row) {
    json.beginArray();
    json.string(capture::rowKindNames[static_cast<std::size_t>(row.kind)]);
    json.string(row.text);
    json.number(row.place.line);
    json.number(row.place.callLine);
    json.string(row.memory);
    writeNumbers(json, row.ssaVersions);
    writeNumbers(json, row.mergedLines);
    json.endArray();
}

void writeListingBlock(JsonWriter& json, const ListingBlock& block, std::span<const int> rows) {
    json.beginObject();
    json.key("index").number(block.index);
    json.key("cold").boolean(block.isCold);
    writeNumbers(json.key("rows"), rows);
    json.key("successors").beginArray();
    for (const auto& [target, flags] : block.successors) {
        writeNumbers(json, std::array{target, flags});
    }
    json.endArray();
    json.endObject();
}

} // namespace

SourcePlace SourcePlace::of(function* fun, location_t location) {
    SourcePlace place{.line = lineWithin(fun, location)};
    for (tree scope = LOCATION_BLOCK(location); scope != NULL_TREE && TREE_CODE(scope) == BLOCK;
         scope = BLOCK_SUPERCONTEXT(scope)) {
        if (inlined_function_outer_scope_p(scope)) {
            place.callLine = lineWithin(fun, BLOCK_SOURCE_LOCATION(scope));
        }
    }
    return place;
}

void Listing::beginBlock(basic_block block) {
    blocks.push_back({.index = block->index, .isCold = BB_PARTITION(block) == BB_COLD_PARTITION});
    add({.kind = RowKind::Header,
         .text = blockLabel(block) + (blocks.back().isCold ? ": // cold" : ":")});
}

void Listing::addSuccessors(basic_block block) {
    // The other flags are scratch space for passes.
    constexpr int meaningful =
        EDGE_FALLTHRU | EDGE_ABNORMAL | EDGE_EH | EDGE_TRUE_VALUE | EDGE_FALSE_VALUE;
    for (edge successor : block->succs) {
        blocks.back().successors.emplace_back(successor->dest->index,
                                              successor->flags & meaningful);
    }
}

std::string blockLabel(basic_block block) {
    return "<bb " + std::to_string(block->index) + '>';
}

int ListingStore::add(const Listing& listing, JsonWriter& json) {
    std::string key{static_cast<char>(listing.form), static_cast<char>(listing.hasGraph)};
    std::vector<int> numbers;
    std::vector<const ListingRow*> newRows;
    for (const ListingBlock& block : listing.blocks) {
        for (const ListingRow& row : block.rows) {
            numbers.push_back(numberOf(row, newRows));
            appendNumber(key, numbers.back());
        }
        for (const auto& [target, flags] : block.successors) {
            appendNumber(key, -1 - target);
            appendNumber(key, flags);
        }
    }
    const auto [entry, isNew] = snapshots_.try_emplace(std::move(key), snapshots_.size());
    if (!isNew) {
        return entry->second;
    }
    beginRecord(json, capture::snapshotEvent, nullptr);
    json.key("snapshot").number(entry->second);
    json.key("form").string(capture::formNames[static_cast<std::size_t>(listing.form)]);
    json.key("has_graph").boolean(listing.hasGraph);
    json.key("new_rows").beginArray();
    for (const ListingRow* row : newRows) {
        writeListingRow(json, *row);
    }
    json.endArray();
    json.key("blocks").beginArray();
    std::span<const int> rest = numbers;
    for (const ListingBlock& block : listing.blocks) {
        writeListingBlock(json, block, rest.first(block.rows.size()));
        rest = rest.subspan(block.rows.size());
    }
    json.endArray();
    endRecord(json);
    return entry->second;
}

int ListingStore::numberOf(const ListingRow& row, std::vector<const ListingRow*>& newRows) {
    rowKey_.assign(row.text).append(row.memory);
    for (const int number : {static_cast<int>(row.kind), row.place.line, row.place.callLine}) {
        appendNumber(rowKey_, number);
    }
    for (const int line : row.mergedLines) {
        appendNumber(rowKey_, line);
    }
    const auto [entry, isNew] = rows_.try_emplace(rowKey_, rows_.size());
    if (isNew) {
        newRows.push_back(&row);
    }
    return entry->second;
}

} // namespace gccai::plugin
