#pragma once

#include "core/snapshot/renaming.h"

namespace gccai {

enum class RowFate : std::uint8_t {
    Kept,
    Changed, ///< Removed from the earlier side, or added to the later one.
    Moved    ///< The other side has it in another place.
};

/// A line of a diff, as it is shown.
struct DiffLine {
    enum class Side { Both, Before, After };

    Side side = Side::Both;
    const Row* row = nullptr; ///< Lasts as long as the diff.
    QByteArray text;          ///< In the later side's names.
    bool isMoved = false;
    int block = 0; ///< A place in the blocks of its own side; of the later one, if it is in both.
};

/// What changed between two snapshots. A renumbering is no change.
class CodeDiff {
public:
    CodeDiff(SharedSnapshot before, SharedSnapshot after, Numbering numbering);

    [[nodiscard]] const Snapshot& before() const { return *before_; }
    [[nodiscard]] const Snapshot& after() const { return *after_; }
    [[nodiscard]] const SharedSnapshot& sharedAfter() const { return after_; }
    [[nodiscard]] bool changed() const { return before_->digest != after_->digest; }

    /// Whether all of it is new: from nothing, or from one form to the next.
    [[nodiscard]] bool isTranslation() const;

    [[nodiscard]] RowFate fateBefore(int row) const;
    [[nodiscard]] RowFate fateAfter(int row) const;
    [[nodiscard]] int removedCount() const;
    [[nodiscard]] int addedCount() const;

    /// For each earlier block, its place among the later ones; -1 if it has gone.
    [[nodiscard]] std::vector<int> survivingBlocks() const;

    /// All of both sides, with each run of removed lines before the added ones that replace it.
    [[nodiscard]] std::vector<DiffLine> lines() const;

    /// As `diff -u` prints it, without the two lines that name files.
    [[nodiscard]] QByteArray unified(int context = 3) const;

private:
    void compareUnder(Renaming renaming);
    void findMoves();

    SharedSnapshot before_;
    SharedSnapshot after_;
    Renaming renaming_;
    std::vector<RowFate> fatesBefore_; ///< Both are empty if nothing changed.
    std::vector<RowFate> fatesAfter_;
};

} // namespace gccai
