#include "native/jobs/ir_steps.h"

#include "core/files/wording.h"
#include "core/git/text_diff.h"

namespace gccai {
namespace {

constexpr auto firstStep = "tidy";
constexpr auto firstMachineStep = "calling-convention";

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

const std::vector<Optimisation>& optimisations() {
    static const std::vector<Optimisation> all{
        {"inline", "Replaces calls by the function's body, where that pays."},
        {"fold", "Computes what is constant, and simplifies arithmetic."},
        {"library-calls", "Turns memcpy and its kin into loads and stores."},
        {"member-arrays", "Gives an array in a local struct a slot of its own."},
        {"slots", "Takes local structs and arrays out of memory."},
        {"control-flow", "Joins blocks, and bypasses those that only jump on."},
        {"redundant-loads", "Reuses what was loaded or stored already."},
        {"value-numbering", "Reuses a value that was computed already."},
        {"dead-code", "Removes values that nothing uses."},
        {"jump-threading", "Bypasses a branch that the way to it decides."},
        {"tail-recursion", "Turns a function that ends by calling itself into a loop."},
        {"recursion", "Inlines a small function into itself."},
        {"loop-rotation", "Copies a loop's test, so that its body comes first."},
        {"division", "Divides by a constant with a multiplication."},
        {"offsets", "Moves the constants of an address into its load or store."},
        {"byte-loads", "Loads a number whole, where the source joins its bytes."},
        {"dead-stores", "Removes a store that is overwritten unread."},
        {"selects", "Chooses between two cheap values without a branch."},
        {"invariants", "Moves out of a loop what is the same in every turn."},
        {"strength-reduction", "Steps an address in a loop, instead of multiplying."},
        {"widening", "Gives a loop's counter 64 bits, so that it need not be extended."},
        {"increments", "Delays an increment until the old value's last use."},
        {"layout", "Moves blocks that seldom run out of the way."},
        {"addresses", "Lets a load or a store add a scaled index."},
        {"pairs", "Finds two values that one instruction can compute."},
        {"constants", "Makes costly constants before a loop, and not in it."},
        {"tail-calls", "Turns a call that ends the function into a jump."},
        {"splitting", "Gives a value a register in one loop, if it has none elsewhere."},
        {"dispatch", "Repeats an interpreter's switch after each of its cases."},
        {"short-jumps", "On x86, shortens jumps and aligns inner loops."}};
    return all;
}

QString purposeOfStep(const IrStep& step) {
    if (step.pass == firstStep) {
        return "The source in SSA form, without blocks that nothing leads to.";
    }
    if (step.pass == firstMachineStep) {
        return "Passes arguments and results as the target's ABI says.";
    }
    const auto found = std::ranges::find(optimisations(), step.pass, &Optimisation::name);
    return found == optimisations().end() ? QString() : found->purpose;
}

MachineCode optimisedIrOf(const NativeBuild& build) {
    const IrStep& last = *(std::ranges::find(build.steps, firstMachineStep, &IrStep::pass) - 1);
    const CodeLines lines = linesOf(last);
    const qsizetype blocks = std::ssize(last.blocks);
    return {counted(std::ssize(lines) - blocks, "value") + " in " + counted(blocks, "block"),
            lines};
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
