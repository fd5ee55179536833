#include "core/staging/subject_builder.h"

#include "core/files/file_io.h"
#include "core/project/compiler_flags.h"
#include "core/project/dependency_file.h"
#include "core/project/unit_compiler.h"
#include "core/staging/entry_point.h"
#include "core/staging/staged_unit.h"

#include <QDir>
#include <QRegularExpression>

namespace gccai {
namespace {

constexpr std::chrono::minutes longestCompile{5};

/// Warnings tell a good repair from a bad one, unless they would become errors.
QStringList extraWarningsFor(const Unit& unit) {
    const bool wouldFail =
        unit.projectFlags.contains("-Werror") || unit.userFlags.contains("-Werror");
    return wouldFail ? QStringList() : QStringList{"-Wall", "-Wextra"};
}

template <typename Value>
std::optional<Value> lookUp(const QHash<QString, Value>& table, const QString& key,
                            std::mutex& mutex) {
    const std::scoped_lock lock(mutex);
    return table.contains(key) ? std::optional(table[key]) : std::nullopt;
}

} // namespace

SubjectBuilder::SubjectBuilder(Subject subject, JobContext& job)
    : subject_(std::move(subject)), job_(job) {
    // The analyser is slow, and has a compile of its own.
    for (Unit& unit : subject_.units) {
        unit.projectFlags.removeAll("-fanalyzer");
        unit.userFlags.removeAll("-fanalyzer");
        original(unit.source);
    }
}

std::optional<QByteArray> SubjectBuilder::original(const QString& path) {
    const std::scoped_lock lock(mutex_);
    if (!originals_.contains(path)) {
        const Outcome<QByteArray> bytes =
            subject_.mayEdit(path) ? readFile(path, sourceSizeLimit) : failure({});
        originals_[path] = bytes ? std::optional(*bytes) : std::nullopt;
    }
    return originals_[path];
}

QStringList SubjectBuilder::diagnosticsFlags(const Unit& unit) const {
    return structuredDiagnosticsFlags(subject_.compilers.value(unit.compiler).majorVersion());
}

QString SubjectBuilder::newFolder() {
    const QString folder = resolvePath(scratch_.path()) + '/' + QString::number(++folders_);
    QDir().mkpath(folder);
    return folder;
}

Outcome<QStringList> SubjectBuilder::headersOf(const Unit& unit) {
    if (const std::optional<QStringList> known = lookUp(headers_, unit.label, mutex_)) {
        return *known;
    }
    const Outcome<CompileOutcome> outcome = compileUnit(
        unit, {}, diagnosticsFlags(unit) + QStringList{"-MM", "-MG", "-MT", "unit"}, job_);
    if (!outcome) {
        return outcome.problem();
    }
    const std::scoped_lock lock(mutex_);
    return headers_[unit.label] = parseDependencyRule(outcome->process.output, unit.directory);
}

Outcome<Texts> SubjectBuilder::filesToStage(const Unit& unit, const Texts& changed) {
    QStringList paths;
    if (changed.size() > (changed.contains(unit.source) ? 1 : 0)) {
        const Outcome<QStringList> headers = headersOf(unit);
        if (!headers) {
            return headers.problem();
        }
        paths = *headers;
    }
    const auto isChanged = [&changed](const QString& path) {
        return changed.contains(resolvePath(path));
    };
    Texts files;
    if (changed.contains(unit.source) || std::ranges::any_of(paths, isChanged)) {
        // A header finds its neighbours by its own place, so they all move together.
        for (const QString& path : paths + QStringList{inputPathOf(unit)}) {
            const Outcome<QByteArray> bytes =
                isChanged(path) ? changed[resolvePath(path)] : readFile(path);
            if (bytes) {
                files[QDir::cleanPath(path)] = *bytes;
            }
        }
    }
    return files;
}

Outcome<Diagnostics> SubjectBuilder::run(const Unit& unit, const Texts& staged,
                                         const QStringList& flags) {
    if (const Outcome<> made = scratch_.check(); !made) {
        return made.problem();
    }
    const QString folder = staged.isEmpty() ? QString() : newFolder();
    const Outcome<Unit> copy = staged.isEmpty() ? unit : stageUnit(unit, staged, folder);
    if (!copy) {
        return copy.problem();
    }
    // Under -fmax-errors GCC prints no structured diagnostics at all.
    const QStringList after =
        QStringList{"-fmax-errors=0", "-Wno-fatal-errors"} + diagnosticsFlags(unit) + flags;
    Outcome<CompileOutcome> outcome =
        compileUnit(*copy, extraWarningsFor(unit), after, job_, [this](ProcessSpec spec) {
            spec.timeLimit = longestCompile;
            return job_.run(spec);
        });
    if (!outcome) {
        return outcome.problem();
    }
    if (!rejectedFlags(unit.userFlags, outcome->diagnostics).isEmpty()) {
        return failure(std::ranges::find_if(outcome->diagnostics, &Diagnostic::isError)->message);
    }
    if (!folder.isEmpty()) {
        unstage(outcome->diagnostics, folder);
        QDir(folder).removeRecursively();
    }
    return std::move(outcome->diagnostics);
}

Outcome<Diagnostics> SubjectBuilder::diagnose(const Unit& unit, const Texts& changed,
                                              const QStringList& flags) {
    const Outcome<Texts> staged = filesToStage(unit, changed);
    return staged ? run(unit, *staged, flags + QStringList{"-S", "-o", newFolder() + "/unit.s"})
                  : staged.problem();
}

Outcome<Objects> SubjectBuilder::compileOne(const Unit& unit, const Texts& changed,
                                            const QStringList& flags) {
    const Outcome<Texts> staged = filesToStage(unit, changed);
    if (!staged) {
        return staged.problem();
    }
    const QString key = unit.label + flags.join(' ') + sha256(staged->values().join('\0'));
    if (const std::optional<Objects> known = lookUp(objects_, key, mutex_)) {
        return *known;
    }
    const QString object = newFolder() + "/unit.o";
    const Outcome<Diagnostics> diagnostics =
        run(unit, *staged, flags + QStringList{"-c", "-o", object});
    if (!diagnostics) {
        return diagnostics.problem();
    }
    const std::scoped_lock lock(mutex_);
    return objects_[key] = Objects{{object}, *diagnostics};
}

Outcome<Objects> SubjectBuilder::compile(const std::vector<Unit>& units, const Texts& changed,
                                         const QStringList& flags) {
    std::vector<Outcome<Objects>> each(units.size(), cancellation());
    job_.forEachInParallel(units.size(), 0, [&](std::size_t index) {
        each[index] = compileOne(units[index], changed, flags);
    });
    Objects all;
    QSet<QString> earlier;
    for (const Outcome<Objects>& one : each) {
        if (!one) {
            return one;
        }
        all.files += one->files;
        bool isRepeat = false;
        QSet<QString> seen;
        for (const Diagnostic& diagnostic : one->diagnostics) {
            if (diagnostic.severity != Diagnostic::Severity::Note) {
                isRepeat = earlier.contains(diagnostic.describe());
                seen.insert(diagnostic.describe());
            }
            if (!isRepeat) {
                all.diagnostics.push_back(diagnostic);
            }
        }
        earlier += seen;
    }
    return all;
}

Outcome<Linked> SubjectBuilder::link(const QStringList& inputs, const QStringList& flags) {
    Unit linker = subject_.units.front();
    linker.input.clear();
    linker.language.clear();
    linker.userFlags = subject_.linkFlags;
    const QString program = newFolder() + "/program";
    QStringList after = flags + diagnosticsFlags(linker);
    if (std::ranges::any_of(programUnits(), &Unit::isCxx)) {
        after << "-lstdc++";
    }
    const Outcome<CompileOutcome> outcome = compileUnit(linker, inputs,
                                                        after << "-lm"
                                                              << "-o" << program,
                                                        job_);
    if (!outcome) {
        return outcome.problem();
    }
    if (outcome->process.succeeded()) {
        return Linked{.program = program};
    }
    static const QRegularExpression undefined("undefined reference to [`'](.+)'");
    const QString errors = QString::fromUtf8(outcome->process.errors);
    Linked linked;
    for (const QRegularExpressionMatch& match : undefined.globalMatch(errors)) {
        linked.undefined << match.captured(1);
    }
    linked.undefined.removeDuplicates();
    linked.complaint = linked.undefined.isEmpty()
                           ? errors.left(600).simplified()
                           : "nothing defines " + linked.undefined.mid(0, 8).join(", ");
    return linked;
}

const std::vector<Unit>& SubjectBuilder::programUnits() {
    const std::scoped_lock lock(mutex_);
    if (!programUnits_) {
        const bool hasOwnMain = std::ranges::any_of(subject_.units, definesMain);
        std::vector<Unit> units;
        QSet<QString> sources;
        for (const std::vector<Unit>* group : {&subject_.units, &subject_.neighbours}) {
            for (const Unit& unit : *group) {
                const bool isOtherProgram =
                    group == &subject_.neighbours && hasOwnMain && definesMain(unit);
                if (!isOtherProgram && !sources.contains(unit.source)) {
                    sources.insert(unit.source);
                    units.push_back(unit);
                }
            }
        }
        programUnits_ = countPrograms(units) == 1 ? units : std::vector<Unit>();
    }
    return *programUnits_;
}

Diagnostics SubjectBuilder::misspeltMain(const Unit& unit, const Texts& changed) {
    std::call_once(mainSought_, [this] {
        lacksMain_ =
            std::ranges::none_of(subject_.units, definesMain) && programUnits() == subject_.units;
    });
    if (!lacksMain_) {
        return {};
    }
    return misspeltMainIn(unit.source,
                          changed.value(unit.source, original(unit.source).value_or(QByteArray())));
}

Outcome<bool> SubjectBuilder::librariesDefine(const QString& function) {
    if (const std::optional<bool> known = lookUp(definedByLibraries_, function, mutex_)) {
        return *known;
    }
    const Outcome<Linked> linked =
        link({}, {"-nostartfiles", "-Wl,--require-defined=" + function, "-Wl,--entry=0"});
    if (!linked) {
        return linked.problem();
    }
    const std::scoped_lock lock(mutex_);
    return definedByLibraries_[function] = !linked->program.isEmpty();
}

} // namespace gccai
