#pragma once

#include "plugin/capture/listing.h"
#include "plugin/capture/memory_stream.h"

namespace gccai::plugin {

/// Listens while the `final` pass writes the current function's assembly. It has GCC number each
/// instruction, as `-dp` does, and so learns its source line without debug information.
class AssemblyTap {
public:
    explicit AssemblyTap(function* fun);

    /// Passes the text on to GCC's real output, as GCC would have written it.
    Listing finish();

private:
    void addLine(std::string_view line, Listing& listing);

    std::unordered_map<int, ListingRow> instructions_; ///< By number, without text.
    MemoryStream written_;
    FILE* realOutput_;
    int wasNumbering_;
    ListingRow latest_;
    bool inUsersAssembly_ = false;
};

} // namespace gccai::plugin
