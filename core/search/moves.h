#pragma once

#include "core/files/byte_edits.h"
#include "core/search/edit_search.h"

namespace gccai {

enum class Effect {
    None,     ///< The error is still there.
    SameLine, ///< It is gone, and its line has another.
    Answered
};

/// A proposal for the first error of one version of the program.
struct Move {
    QByteArray bytes; ///< Of `step.file`, before the edits.
    ByteEdits edits;
    SearchStep step;
    double cost = 0;
    double doubt = 0;
    bool isBlind = false;

    /// Without diagnostics.
    [[nodiscard]] SearchState applyTo(const SearchState& state) const;
    [[nodiscard]] Effect effectOn(const Diagnostics& before, const SearchState& after) const;
};

std::vector<Move> movesFrom(const SearchState& state, const SearchTask& task);

} // namespace gccai
