#include "native/jobs/ir_steps.h"

#include "core/git/text_diff.h"

namespace gccai {
namespace {

constexpr auto firstStep = "tidy";

CodeLines linesOf(const IrStep& step) {
    CodeLines lines;
    for (const IrBlock& block : step.blocks) {
        lines.push_back({QString("block%1:").arg(block.id)});
        for (const CodeLine& value : block.values) {
            lines.push_back({"  " + value.text, value.sourceLine});
        }
    }
    return lines;
}

QByteArrayList textsOf(const CodeLines& lines) {
    QByteArrayList texts;
    for (const CodeLine& line : lines) {
        texts << line.text.toUtf8();
    }
    return texts;
}

} // namespace

QString nameOfStep(const IrStep& step) {
    return step.pass == firstStep ? "front end" : step.pass;
}

QString purposeOfStep(const IrStep& step) {
    static const QMap<QString, QString> purposes{
        {firstStep, "The source in SSA form, without blocks that nothing leads to."},
        {"inline", "Replaces calls of small functions by their bodies."},
        {"fold", "Computes what is constant, and simplifies arithmetic."},
        {"control-flow", "Joins blocks, and bypasses those that only jump on."},
        {"value-numbering", "Reuses a value that was computed already."},
        {"division", "Divides by a constant with a multiplication."},
        {"dead-code", "Removes values that nothing uses."},
        {"increments", "Delays an increment until the old value's last use."},
        {"layout", "Moves blocks that seldom run to the end."}};
    return purposes.value(step.pass);
}

CodeLines changesOfStep(const std::vector<IrStep>& steps, int step) {
    const CodeLines after = linesOf(steps[step]);
    const CodeLines before = step == 0 ? after : linesOf(steps[step - 1]);
    CodeLines lines;
    const auto take = [&lines](const CodeLines& side, int first, int end, CodeLine::Fate fate) {
        for (; first < end; ++first) {
            lines.push_back({side[first].text, side[first].sourceLine, fate});
        }
    };
    int taken = 0;
    for (const Hunk& hunk : diffItems(textsOf(before), textsOf(after))) {
        take(after, taken, hunk.newFirst, CodeLine::Fate::Kept);
        take(before, hunk.oldFirst, hunk.oldFirst + hunk.oldCount, CodeLine::Fate::Removed);
        taken = hunk.newFirst + hunk.newCount;
        take(after, hunk.newFirst, taken, CodeLine::Fate::Added);
    }
    take(after, taken, static_cast<int>(after.size()), CodeLine::Fate::Kept);
    return lines;
}

} // namespace gccai
