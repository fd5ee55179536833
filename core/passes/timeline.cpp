#include "core/passes/timeline.h"

#include "core/ir/function_lookup.h"
#include "plugin/policy/spelling.h"

#include <QRegularExpression>

namespace gccai {
namespace {

constexpr qsizetype mostCallersNamed = 6;

QString describeInlinings(const Journey& journey) {
    QStringList callers;
    for (const Inlining& inlining : journey.inlinings) {
        callers.append(QString("%1 (by %2)").arg(readableName(inlining.symbol), inlining.pass));
    }
    const qsizetype others = callers.size() - mostCallersNamed;
    return callers.mid(0, mostCallersNamed).join(", ") +
           (others > 0 ? QString(" and %1 more").arg(others) : "");
}

/// The function that it was merged with. Only GCC's remark tells which.
QString twinOf(const Journey& journey) {
    static const QRegularExpression merger(R"(^Assembler symbol names:(.+)/\d+->(.+)/\d+$)");
    if (journey.endedBy != "ipa-icf") {
        return {};
    }
    for (const Remark& remark : journey.steps.back().remarks) {
        if (const auto names = merger.match(remark.text); names.captured(2) == journey.symbol) {
            return readableName(names.captured(1));
        }
    }
    return {};
}

QString describeInterruption(const Interruption& stop) {
    const QString where = stop.symbol.isEmpty() ? "" : ", working on " + readableName(stop.symbol);
    return QString("GCC %1%2%3: %4")
        .arg(stop.isCrash ? "crashed" : "stopped", stop.pass.isEmpty() ? "" : " in " + stop.pass,
             where, stop.message);
}

} // namespace

QString phaseTitle(PassPhase phase) {
    static const QStringList titles{"Lowering",    "Early", "Whole file", "GIMPLE",  "Loops",
                                    "Late GIMPLE", "RTL",   "Registers",  "Assembly"};
    return titles[static_cast<int>(phase)];
}

QString Remark::describe() const {
    return (line > 0 ? QString("line %1, ").arg(line) : "") +
           (missed ? "missed: " : "optimised: ") + text;
}

Outcome<int> findPassName(const QStringList& names, const QString& pass) {
    const QString wanted = pass.trimmed().toLower();
    const QRegularExpression instanceOf(R"(^(\w+-)?)" + QRegularExpression::escape(wanted) +
                                        R"(\d?$)");
    const QStringList instances =
        names.contains(wanted) ? QStringList{wanted} : names.filter(instanceOf);
    if (instances.size() == 1) {
        return static_cast<int>(names.indexOf(instances.first()));
    }
    if (!instances.isEmpty()) {
        return failure(
            QString("%1 ran more than once. Choose one of: %2").arg(pass, instances.join(' ')));
    }
    std::vector<std::string> known;
    std::ranges::transform(names, std::back_inserter(known), &QString::toStdString);
    const std::string advice = policy::suggestion(
        wanted.toStdString(), {known.begin(), known.end()}, "the list has those that did.");
    return failure(QString("No pass called %1 ran on this function; %2")
                       .arg(pass, QString::fromStdString(advice)));
}

const Snapshot* Journey::assembly() const {
    return steps.back().code().form == Form::Assembly ? &steps.back().code() : nullptr;
}

Outcome<int> Journey::findStep(const QString& pass) const {
    QStringList names;
    std::ranges::transform(steps, std::back_inserter(names), &Step::pass);
    return findPassName(names, pass);
}

std::optional<int> Timeline::findJourney(const QString& symbol) const {
    const auto found = std::ranges::find(journeys, symbol, &Journey::symbol);
    return found != journeys.end() ? std::optional(static_cast<int>(found - journeys.begin()))
                                   : std::nullopt;
}

int Timeline::survivor() const {
    const auto found = std::ranges::find_if(journeys, &Journey::assembly);
    return found != journeys.end() ? static_cast<int>(found - journeys.begin()) : 0;
}

QString Timeline::describeFate(const Journey& journey) const {
    QStringList clones;
    for (const Journey& other : journeys) {
        if (other.parent == &journey - journeys.data()) {
            clones.append(other.signature);
        }
    }
    const bool isOver = !journey.endedBy.isEmpty() || journey.steps.size() == 1;
    QStringList sentences;
    if (!journey.inlinings.empty()) {
        sentences << QString(isOver ? "It was inlined into %1, and has no code of its own."
                                    : "Copies of it were inlined into %1.")
                         .arg(describeInlinings(journey));
    }
    if (const QString twin = twinOf(journey); !twin.isEmpty()) {
        sentences << QString("ipa-icf found it identical to %1, whose code it shares.").arg(twin);
    } else if (isOver && !clones.isEmpty() && journey.assembly() == nullptr) {
        sentences << QString("It lives on as %1.").arg(clones.join(", "));
    } else if (isOver && sentences.isEmpty() && journey.assembly() == nullptr && !interruption) {
        sentences << "Nothing in this file needs its code, so GCC dropped it.";
    }
    if (interruption) {
        sentences << describeInterruption(*interruption);
    }
    return sentences.join(' ');
}

} // namespace gccai
