#include "core/passes/line_history.h"

namespace gccai {
namespace {

struct LineRows {
    int count = 0;
    int changed = 0;
    int moved = 0;
};

LineRows rowsOfLine(const Snapshot& code, int line, const std::function<RowFate(int)>& fateOf) {
    LineRows rows;
    for (int index = 0; index < std::ssize(code.rows); ++index) {
        const Row& row = *code.rows[index];
        if (row.comesFrom(line) && (row.isOperation() || row.kind == RowKind::Flow)) {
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
        return before.count > 0 ? std::optional(LineEvent::Kind::Removed) : std::nullopt;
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
    return QStringList{"translated", "changed", "moved", "removed"}[static_cast<int>(kind)];
}

std::vector<LineEvent> historyOfLine(const Journey& journey, int line) {
    std::vector<LineEvent> history;
    for (int step = 0; step < std::ssize(journey.steps); ++step) {
        const CodeDiff& diff = *journey.steps[step].diff;
        if (const auto kind = diff.changed() ? effectOn(diff, line) : std::nullopt) {
            history.push_back({step, *kind});
        }
    }
    return history;
}

std::vector<LineEvent> highlightsOf(const Journey& journey, const std::vector<LineEvent>& history) {
    const bool isRemoved = !history.empty() && history.back().kind == LineEvent::Kind::Removed;
    std::map<std::pair<LineEvent::Kind, bool>, LineEvent> latest;
    for (const LineEvent& event : history) {
        const bool isMachineCode = journey.steps[event.step].code().form >= Form::Rtl;
        if (event.kind == LineEvent::Kind::Moved ||
            event.kind == (isRemoved ? LineEvent::Kind::Removed : LineEvent::Kind::Changed)) {
            latest[{event.kind, isMachineCode && event.kind != LineEvent::Kind::Removed}] = event;
        }
    }
    std::vector<LineEvent> highlights;
    for (const auto& [key, event] : latest) {
        highlights.push_back(event);
    }
    std::ranges::sort(highlights, {}, &LineEvent::step);
    return highlights;
}

} // namespace gccai
