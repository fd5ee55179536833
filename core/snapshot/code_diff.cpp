#include "core/snapshot/code_diff.h"

#include "core/snapshot/alignment.h"

#include <numeric>

namespace gccai {
namespace {

std::vector<std::size_t> keysUnder(const Renaming& renaming, const Snapshot& code) {
    std::vector<std::size_t> keys(code.rows.size());
    std::ranges::transform(code.rows, keys.begin(),
                           [&](const SharedRow& row) { return renaming.keyOf(*row); });
    return keys;
}

/// Blocks are matched first, and then the rows between them. The shortest diff of code that leaves
/// a loop would move the loop's header instead.
std::vector<Match> alignRows(const Snapshot& before, std::span<const std::size_t> earlierKeys,
                             const Snapshot& after, std::span<const std::size_t> laterKeys) {
    const auto headersOf = [](const Snapshot& code, std::span<const std::size_t> keys) {
        std::pair<std::vector<int>, std::vector<std::size_t>> headers;
        for (int row = 0; row < std::ssize(keys); ++row) {
            if (code.rows[row]->kind == RowKind::Header) {
                headers.first.push_back(row);
                headers.second.push_back(keys[row]);
            }
        }
        return headers;
    };
    const auto [earlierRows, earlierHeaders] = headersOf(before, earlierKeys);
    const auto [laterRows, laterHeaders] = headersOf(after, laterKeys);
    std::vector<Match> matches;
    Match start;
    const auto alignUpTo = [&](Match end) {
        for (const auto& [old, young] :
             alignSequences(earlierKeys.first(end.first).subspan(start.first),
                            laterKeys.first(end.second).subspan(start.second))) {
            matches.emplace_back(start.first + old, start.second + young);
        }
        start = end;
    };
    for (const auto& [old, young] : alignSequences(earlierHeaders, laterHeaders)) {
        alignUpTo({earlierRows[old], laterRows[young]});
    }
    alignUpTo({earlierKeys.size(), laterKeys.size()});
    return matches;
}

int countNotKept(const std::vector<RowFate>& fates) {
    return static_cast<int>(std::ssize(fates) - std::ranges::count(fates, RowFate::Kept));
}

/// "@@ -4,3 +4,2 @@" and its lines. `first` and `end` are places in `lines`.
QByteArray hunkText(const std::vector<DiffLine>& lines, std::size_t first, std::size_t end) {
    const auto range = [&](DiffLine::Side other) {
        const auto isHere = [other](const DiffLine& line) { return line.side != other; };
        const auto passed = std::count_if(lines.data(), lines.data() + first, isHere);
        const auto count = std::count_if(lines.data() + first, lines.data() + end, isHere);
        return QByteArray::number(passed + (count > 0 ? 1 : 0)) + ',' + QByteArray::number(count);
    };
    QByteArray text =
        "@@ -" + range(DiffLine::Side::After) + " +" + range(DiffLine::Side::Before) + " @@\n";
    for (std::size_t index = first; index < end; ++index) {
        text += " -+"[static_cast<int>(lines[index].side)] + lines[index].text + '\n';
    }
    return text;
}

} // namespace

CodeDiff::CodeDiff(SharedSnapshot before, SharedSnapshot after, Numbering numbering)
    : before_(std::move(before)), after_(std::move(after)) {
    if (!changed()) {
        return;
    }
    fatesBefore_.assign(before_->rows.size(), RowFate::Changed);
    fatesAfter_.assign(after_->rows.size(), RowFate::Changed);
    if (isTranslation()) {
        renaming_ = Renaming(*before_, *after_, Numbering::Independent); // For the blocks.
        return;
    }
    // The boldest renaming is tried last, and taken only if it explains more.
    compareUnder({});
    compareUnder(Renaming(*before_, *after_, Numbering::Shared));
    if (numbering == Numbering::Independent) {
        compareUnder(Renaming(*before_, *after_, Numbering::Independent));
    }
    findMoves();
}

bool CodeDiff::isTranslation() const {
    return before_->rows.empty() || (before_->form != after_->form && !after_->rows.empty());
}

RowFate CodeDiff::fateBefore(int row) const {
    return changed() ? fatesBefore_[row] : RowFate::Kept;
}

RowFate CodeDiff::fateAfter(int row) const {
    return changed() ? fatesAfter_[row] : RowFate::Kept;
}

int CodeDiff::removedCount() const {
    return countNotKept(fatesBefore_);
}

int CodeDiff::addedCount() const {
    return countNotKept(fatesAfter_);
}

std::vector<int> CodeDiff::survivingBlocks() const {
    std::vector<int> survivors(before_->blocks.size());
    if (!changed() && survivors.size() == after_->blocks.size()) {
        std::iota(survivors.begin(), survivors.end(), 0);
        return survivors;
    }
    QHash<NumberedName, int> places;
    for (int place = 0; place < std::ssize(after_->blocks); ++place) {
        places.insert(nameOfBlock(after_->blocks[place].index), place);
    }
    std::ranges::transform(before_->blocks, survivors.begin(), [&](const SnapshotBlock& block) {
        return places.value(renaming_(nameOfBlock(block.index)), -1);
    });
    return survivors;
}

std::vector<DiffLine> CodeDiff::lines() const {
    std::vector<DiffLine> shown;
    int old = 0;
    const auto addRemoved = [&] {
        for (; old < std::ssize(before_->rows) && fateBefore(old) != RowFate::Kept; ++old) {
            const Row& row = *before_->rows[old];
            shown.push_back({DiffLine::Side::Before, &row,
                             isTranslation() ? row.text : renaming_.respell(row),
                             fateBefore(old) == RowFate::Moved, before_->blockOfRow(old)});
        }
    };
    for (int young = 0; young < std::ssize(after_->rows); ++young) {
        addRemoved();
        const Row& row = *after_->rows[young];
        const bool isKept = fateAfter(young) == RowFate::Kept;
        shown.push_back({isKept ? DiffLine::Side::Both : DiffLine::Side::After, &row, row.text,
                         fateAfter(young) == RowFate::Moved, after_->blockOfRow(young)});
        old += isKept ? 1 : 0;
    }
    addRemoved();
    return shown;
}

QByteArray CodeDiff::unified(int context) const {
    const std::vector<DiffLine> all = lines();
    const auto reach = static_cast<std::size_t>(context);
    QByteArray text;
    std::size_t first = 0;
    std::size_t end = 0; // Of the hunk that is being gathered.
    for (std::size_t index = 0; index < all.size(); ++index) {
        if (all[index].side == DiffLine::Side::Both) {
            continue;
        }
        if (const std::size_t start = index - std::min(index, reach); start > end) {
            text += end > 0 ? hunkText(all, first, end) : QByteArray();
            first = start;
        }
        end = std::min(index + reach + 1, all.size());
    }
    return end > 0 ? text + hunkText(all, first, end) : text;
}

void CodeDiff::compareUnder(Renaming renaming) {
    const std::vector<Match> matches =
        alignRows(*before_, keysUnder(renaming, *before_), *after_, keysUnder({}, *after_));
    if (std::ssize(matches) <= std::ranges::count(fatesAfter_, RowFate::Kept)) {
        return;
    }
    renaming_ = std::move(renaming);
    std::ranges::fill(fatesBefore_, RowFate::Changed);
    std::ranges::fill(fatesAfter_, RowFate::Changed);
    for (const auto& [old, young] : matches) {
        fatesBefore_[old] = RowFate::Kept;
        fatesAfter_[young] = RowFate::Kept;
    }
}

void CodeDiff::findMoves() {
    QHash<std::size_t, QList<int>> removed;
    for (int old = 0; old < std::ssize(fatesBefore_); ++old) {
        if (fatesBefore_[old] == RowFate::Changed && before_->rows[old]->isOperation()) {
            removed[renaming_.keyOf(*before_->rows[old])].append(old);
        }
    }
    for (int young = 0; young < std::ssize(fatesAfter_); ++young) {
        if (fatesAfter_[young] != RowFate::Changed) {
            continue;
        }
        if (QList<int>& twins = removed[Renaming().keyOf(*after_->rows[young])]; !twins.isEmpty()) {
            fatesBefore_[twins.takeFirst()] = RowFate::Moved;
            fatesAfter_[young] = RowFate::Moved;
        }
    }
}

} // namespace gccai
