#include "core/passes/line_history.h"

namespace gccai {
namespace {

struct LineRows {
    int count = 0;
    int changed = 0;
    int moved = 0;
    int operands = 0; ///< PHI nodes that have it as one.
    int newWork = 0;  ///< Changed operations of any line.
};

LineRows rowsOfLine(const Snapshot& code, int line, const std::function<RowFate(int)>& fateOf) {
    LineRows rows;
    for (int index = 0; index < std::ssize(code.rows); ++index) {
        const Row& row = *code.rows[index];
        rows.newWork += row.isOperation() && fateOf(index) == RowFate::Changed ? 1 : 0;
        if (row.comesFrom(line) && row.kind == RowKind::Phi) {
            ++rows.operands;
        } else if (row.comesFrom(line) && (row.isOperation() || row.kind == RowKind::Flow)) {
            ++rows.count;
            rows.changed += fateOf(index) == RowFate::Changed ? 1 : 0;
            rows.moved += fateOf(index) == RowFate::Moved ? 1 : 0;
        }
    }
    return rows;
}

std::optional<LineEvent::Kind> effectOn(const CodeDiff& diff, int line) {
    const LineRows before =
        rowsOfLine(diff.before(), line, [&](int row) { return diff.fateBefore(row); });
    const LineRows after =
        rowsOfLine(diff.after(), line, [&](int row) { return diff.fateAfter(row); });
    if (after.count == 0) {
        // Machine code is rewritten several lines at a time, and the result gets only one of them.
        const bool isRewritten = diff.after().form >= Form::Rtl && after.newWork > 0;
        if (before.count == 0 && (before.operands == 0 || after.operands > 0)) {
            return std::nullopt;
        }
        const bool livesOn =
            after.operands > 0 || isRewritten || before.count == 0 || before.changed < before.count;
        return livesOn ? LineEvent::Kind::Absorbed : LineEvent::Kind::Removed;
    }
    if (diff.isTranslation()) {
        return LineEvent::Kind::Translated;
    }
    if (after.moved > 0) {
        return LineEvent::Kind::Moved;
    }
    return before.changed + after.changed > 0 ? std::optional(LineEvent::Kind::Changed)
                                              : std::nullopt;
}

} // namespace

QString LineEvent::verb() const {
    return QStringList{"translated", "changed",    "moved", "merged into other lines",
                       "removed",    "remarked on"}[static_cast<int>(kind)];
}

std::vector<LineEvent> historyOfLine(const Journey& journey, int line) {
    std::vector<LineEvent> history;
    for (int step = 0; step < std::ssize(journey.steps); ++step) {
        const CodeDiff& diff = *journey.steps[step].diff;
        if (const auto kind = diff.changed() ? effectOn(diff, line) : std::nullopt) {
            history.push_back({step, *kind});
        }
        LineEvent said{step, LineEvent::Kind::Remarked};
        for (const Remark& remark : journey.steps[step].remarks) {
            said.remarks << (remark.line == line ? QStringList{remark.describe()} : QStringList());
        }
        if (!said.remarks.isEmpty()) {
            history.push_back(said);
        }
    }
    return history;
}

std::vector<LineEvent> highlightsOf(const Journey& journey, const std::vector<LineEvent>& history) {
    using Kind = LineEvent::Kind;
    std::vector<LineEvent> highlights;
    const auto addLast = [&](Kind kind, const std::function<bool(Form)>& isWanted) {
        const auto last =
            std::find_if(history.rbegin(), history.rend(), [&](const LineEvent& event) {
                return event.kind == kind && isWanted(journey.steps[event.step].code().form);
            });
        if (last != history.rend()) {
            highlights.push_back(*last);
        }
    };
    const auto isTree = [](Form form) { return form < Form::Rtl; };
    const auto isAny = [](Form /*form*/) { return true; };
    const auto lastEffect =
        std::find_if(history.rbegin(), history.rend(),
                     [](const LineEvent& event) { return event.kind != Kind::Remarked; });
    addLast(Kind::Moved, isTree);
    addLast(Kind::Moved, std::not_fn(isTree));
    if (lastEffect != history.rend() &&
        (lastEffect->kind == Kind::Removed || lastEffect->kind == Kind::Absorbed)) {
        highlights.push_back(*lastEffect);
    } else {
        addLast(Kind::Changed, isTree);
        addLast(Kind::Changed, std::not_fn(isTree));
    }
    addLast(Kind::Remarked, isAny);
    std::ranges::stable_sort(highlights, {}, &LineEvent::step);
    return highlights;
}

} // namespace gccai
