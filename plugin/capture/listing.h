#pragma once

#include "plugin/gcc_headers.h"
#include "plugin/json_writer.h"
#include "plugin/schema/capture.h"

namespace gccai::plugin {

using capture::RowKind;

/// Where code came from, in the file that defines the function. 0 stands for unknown.
struct SourcePlace {
    int line = 0;
    int callLine = 0; ///< For inlined code: the function's own call that it replaced.

    static SourcePlace of(function* fun, location_t location);
};

/// One line of a function's text.
struct ListingRow {
    RowKind kind = RowKind::Other;
    std::string text;
    SourcePlace place = {};
    std::string memory = {};           ///< Its virtual operands; for a header, its virtual PHI.
    std::vector<int> ssaVersions = {}; ///< They tell the SSA name `g_2` from a variable `g_2`.
    std::vector<int> mergedLines = {}; ///< Of a PHI: lines that live on only as its operands.
};

struct ListingBlock {
    int index = 0; ///< GCC's number. Text that is in no block has that of the entry block.
    bool isCold = false;
    std::vector<ListingRow> rows = {};
    std::vector<std::pair<int, int>> successors = {}; ///< Each with GCC's edge flags.
};

/// A function at one moment, as text.
struct Listing {
    capture::Form form = capture::Form::Gimple;
    bool hasGraph = false;
    std::vector<ListingBlock> blocks = {std::vector<ListingBlock>(1)};

    void add(ListingRow row) { blocks.back().rows.push_back(std::move(row)); }

    /// Starts a block with its header row.
    void beginBlock(basic_block block);
    void addSuccessors(basic_block block);
};

/// "<bb 3>"
std::string blockLabel(basic_block block);

/// Numbers listings and their rows, and writes each only the first time that it is seen. From one
/// pass to the next, most stay the same.
class ListingStore {
public:
    /// Returns the number of the snapshot, after appending its record to `json` if it is new.
    int add(const Listing& listing, JsonWriter& json);

private:
    int numberOf(const ListingRow& row, std::vector<const ListingRow*>& newRows);

    std::string rowKey_; ///< Kept for its memory.
    std::unordered_map<std::string, int> rows_;
    std::unordered_map<std::string, int> snapshots_;
};

} // namespace gccai::plugin
