#include "native/jobs/selfcc_run.h"

#include "core/files/file_io.h"
#include "core/files/scratch_folder.h"
#include "native/jobs/native_job.h"
#include "native/jobs/selfcc_report.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace gccai {
namespace {

constexpr qsizetype mostMessageBytes = 4000;

/// Of flags that are meant for GCC, those that say what the source means or what it links to.
QStringList flagsForSelfcc(const QStringList& flags) {
    static const QRegularExpression takesNext("^-([IDULl]|include|isystem)$");
    static const QRegularExpression isWanted(
        "^-([IDULl]|include$|isystem|std=|f(un)?signed-char$|pthread$|w$|fgnu89-inline$|"
        "fwrapv$|fno-strict-overflow$)");
    QStringList kept;
    for (qsizetype index = 0; index < flags.size(); ++index) {
        const qsizetype count = flags[index].contains(takesNext) ? 2 : 1;
        kept += flags[index].contains(isWanted) ? flags.mid(index, count) : QStringList();
        index += count - 1;
    }
    return kept;
}

std::vector<Unit> withFirst(std::vector<Unit> units, const QString& file) {
    std::stable_partition(units.begin(), units.end(),
                          [&file](const Unit& unit) { return unit.source == file; });
    return units;
}

} // namespace

SelfccRun::SelfccRun(const NativeRequest& request, const Project& project, std::vector<Unit> units,
                     JobContext& job)
    : request_(request), units_(withFirst(std::move(units), request.file)), job_(job),
      linkFlags_(project.linkFlags) {}

Outcome<NativeBuild> SelfccRun::build(const QString& target) const {
    const Outcome<NativeBuild> whole = buildWhole(target);
    if (whole || whole.cancelled()) {
        return whole;
    }
    for (const Unit& unit : units_) {
        Outcome<NativeBuild> part =
            units_.size() == 1 ? whole : compile(target, {unit}, request_.function, true);
        if (!part && !lacksTheFunction(part)) {
            part = compile(target, {unit}, request_.function, false);
        }
        if (part) {
            const QString outcome = part->image.isEmpty()
                                        ? "It is not linked"
                                        : QFileInfo(unit.source).fileName() + " is built alone";
            part->notes << outcome + ": " + whole.problem().message.section('\n', 0, 0);
        }
        if (!lacksTheFunction(part)) {
            return part;
        }
    }
    return whole;
}

Outcome<MachineCode> SelfccRun::codeFor(const QString& target,
                                        const NativeFunction& function) const {
    Outcome<NativeBuild> other = build(target);
    if (other && other->function.name != function.name) {
        other = compile(target, {unitOf(function)}, function.name, false);
    }
    return other ? Outcome(other->code) : other.problem();
}

const Unit& SelfccRun::unitOf(const NativeFunction& function) const {
    const auto found = std::ranges::find(units_, function.file, &Unit::source);
    return found == units_.end() ? units_.front() : *found;
}

QStringList SelfccRun::flagsOf(const Unit& unit) const {
    return flagsForSelfcc(unit.projectFlags + linkFlags_);
}

/// selfcc takes one set of flags, so they are those of the function's own file.
Outcome<NativeBuild> SelfccRun::buildWhole(const QString& target) const {
    Outcome<NativeBuild> whole = compile(target, units_, request_.function, true);
    const auto isAsTheFirst = [this](const Unit& unit) {
        return flagsOf(unit) == flagsOf(units_.front());
    };
    if (!whole || std::ranges::all_of(units_, isAsTheFirst)) {
        return whole;
    }
    const Unit& own = unitOf(whole->function);
    if (!isAsTheFirst(own)) {
        whole = compile(target, withFirst(units_, own.source), whole->function.name, true);
    }
    if (whole) {
        whole->notes << "The files have different flags. All are compiled with those of " +
                            QFileInfo(own.source).fileName() +
                            ", so the program may behave differently.";
    }
    return whole;
}

Outcome<NativeBuild> SelfccRun::compile(const QString& target, const std::vector<Unit>& units,
                                        const QString& function, bool links) const {
    const ScratchFolder folder;
    QStringList sources;
    for (const Unit& unit : units) {
        sources << unit.source;
    }
    sources.removeDuplicates();
    QStringList arguments = flagsOf(units.front()) + sources;
    arguments << "--target" << target << "--way" << request_.way << request_.level << "--report"
              << folder.filePath("report");
    for (const QString& optimisation : request_.without) {
        arguments << "-fno-" + optimisation;
    }
    if (!request_.specialised.isEmpty()) {
        arguments << "--specialise" << request_.specialised;
    }
    arguments += function.isEmpty() ? QStringList() : QStringList{"--function", function};
    arguments +=
        links ? QStringList{"-o", folder.filePath("program")} : QStringList{"-fsyntax-only"};
    if (const Outcome<> made = folder.check(); !made) {
        return made.problem();
    }
    const Outcome<ProcessResult> result = job_.run(
        {.program = ownSelfcc(), .arguments = arguments, .directory = units.front().directory});
    if (!result) {
        return result.problem();
    }
    const QString messages = QString::fromUtf8(result->errors.right(mostMessageBytes))
                                 .remove(request_.program.home() + '/')
                                 .trimmed();
    if (!result->succeeded()) {
        const qsizetype error = messages.lastIndexOf('\n', messages.lastIndexOf("error: "));
        return failure(messages.isEmpty() ? "selfcc " + result->describeEnding() + '.'
                                          : messages.mid(error + 1));
    }
    const Outcome<QByteArray> report = readFile(folder.filePath("report"));
    Outcome<NativeBuild> build = report ? readSelfccReport(*report) : report.problem();
    const Outcome<QByteArray> image =
        build && links ? readFile(folder.filePath("program")) : QByteArray();
    if (build && image) {
        build->image = *image;
        build->notes = messages.split('\n').filter(": warning: ");
    }
    return image ? build : image.problem();
}

} // namespace gccai
