#include "views/shell/session.h"

#include "core/files/file_io.h"
#include "core/pack/unpacked_folder.h"
#include "core/project/project_loader.h"
#include "core/project/python_files.h"

#include <QFile>
#include <QSettings>

namespace gccai {
namespace {

constexpr auto recentKey = "projects/recent";
constexpr auto trustedKey = "projects/trusted";
constexpr int mostRecentProjects = 8;

/// A pack is trusted whole, and another that is later unpacked in its place is not.
QString trustedAs(const QString& project) {
    const QString manifest = pack::findPackManifest(project);
    return manifest.isEmpty() ? project : manifest + '#' + digestOfFile(manifest);
}

/// Kept with the user's settings: a project must not be able to vouch for itself.
bool isTrusted(const QString& project) {
    return QSettings().value(trustedKey).toStringList().contains(trustedAs(project));
}

/// An unpacked folder stands for the project in it, and all its files share its workspace.
void enterUnpackedFolder(const QString& manifest, Program& program) {
    if (const Outcome<pack::UnpackedFolder> folder = pack::readUnpackedFolder(manifest)) {
        if (program.project == folder->directory || program.project == manifest) {
            program.project = folder->project();
        }
        if (program.chosenWorkspace.isEmpty()) {
            program.chosenWorkspace = folder->workspace().directory();
        }
    }
}

void addToFront(const char* key, const QString& path, qsizetype most = -1) {
    QStringList paths = QSettings().value(key).toStringList();
    paths.removeAll(path);
    paths.prepend(path);
    QSettings().setValue(key, paths.mid(0, most));
}

} // namespace

Selection Selection::of(const FunctionRecord& function, int line) {
    return {
        .unit = function.unitLabel, .symbol = function.symbol, .file = function.file, .line = line};
}

Selection Selection::startOf(const InspectedUnit& unit) {
    for (const Diagnostic& diagnostic : unit.diagnostics) {
        if (diagnostic.severity == Diagnostic::Severity::Error && !diagnostic.file.isEmpty()) {
            return {.unit = unit.label, .file = diagnostic.file, .line = diagnostic.line};
        }
    }
    if (!unit.functions->empty() && unit.functions->front().file == unit.source) {
        return of(unit.functions->front());
    }
    return {.unit = unit.label, .file = unit.source};
}

Session::Session() {
    examineMachine();
}

std::vector<InspectPlan::File> Session::pythonFiles() const {
    const PythonFiles found = hasProject() ? findPythonFiles(program_.project) : PythonFiles();
    std::vector<InspectPlan::File> files;
    for (const QString& path : found.paths) {
        files.push_back({.label = displayPath(path, program_.home()), .source = path});
    }
    return files;
}

QStringList Session::recentProjects() {
    return QSettings().value(recentKey).toStringList();
}

void Session::open(const QString& path, const QString& workspace) {
    program_ = {.project = resolvePath(path),
                .chosenWorkspace = workspace.isEmpty() ? workspace : resolvePath(workspace)};
    const QString manifest = pack::findPackManifest(program_.project);
    if (!manifest.isEmpty()) {
        enterUnpackedFolder(manifest, program_);
    }
    const QString database = findCompileDatabase(program_.project);
    const auto saved = loadSettings(program_.workspace(), program_.project);
    settingsProblem_ = saved ? QString() : saved.problem().message;

    // Without optimisation GCC computes no value ranges.
    const ProjectSettings usual{.flags = database.isEmpty() ? QStringList{"-O2"} : QStringList()};
    const ProjectSettings settings = saved ? saved->value_or(usual) : usual;
    program_.compiler = settings.compiler;
    program_.flags = settings.flags;

    untrustedFile_.clear();
    if (QFile::exists(program_.project) || !manifest.isEmpty()) {
        untrustedFile_ = untrustedFileOf(program_.project);
        // Saved settings may have come with the project, and flags can name programs too.
        if (untrustedFile_.isEmpty() && settings != usual && !isTrusted(program_.project)) {
            untrustedFile_ = program_.workspace().settingsFile();
        }
    }
    if (QFile::exists(program_.project)) {
        addToFront(recentKey, program_.project, mostRecentProjects);
    }
    // Native mode starts work on Python as soon as that is selected.
    const PythonFiles python =
        manifest.isEmpty() ? findPythonFiles(program_.project) : PythonFiles();
    select(python.isAll ? Selection{.unit = displayPath(python.mainFile(), program_.home()),
                                    .file = python.mainFile()}
                        : Selection());
    inspection_.clear();
    emit projectChanged();
    emit buildChanged();
    recompile();
}

void Session::trust() {
    addToFront(trustedKey, trustedAs(program_.project));
    if (!std::exchange(untrustedFile_, {}).isEmpty()) {
        emit buildChanged();
        recompile();
    }
}

QString Session::untrustedFileOf(const QString& path) {
    if (path.isEmpty() || isTrusted(path)) {
        return {};
    }
    const QString manifest = pack::findPackManifest(path);
    return manifest.isEmpty() ? findCompileDatabase(path) : manifest;
}

Outcome<> Session::checkTrusted(const QStringList& paths) const {
    if (!untrustedFile_.isEmpty()) {
        return failure("Trust the project first.");
    }
    for (const QString& path : paths) {
        if (const QString file = untrustedFileOf(path); !file.isEmpty()) {
            return failure(path + " came with " + file + ". Open that, and trust it first.");
        }
    }
    return Done{};
}

void Session::chooseBuild(const ProjectSettings& settings) {
    program_.compiler = settings.compiler;
    program_.flags = settings.flags;
    const Outcome<> saved = saveSettings(program_.workspace(), program_.project, settings);
    settingsProblem_ = saved ? QString() : saved.problem().message;
    if (untrustedFile_.isEmpty()) {
        trust(); // The user's own settings need no question next time.
    }
    emit buildChanged();
    recompile();
}

void Session::recompile(bool useCache) {
    if (hasProject() && untrustedFile_.isEmpty() && !findPythonFiles(program_.project).isAll) {
        inspection_.inspect(program_, useCache);
    }
}

void Session::examineMachine() {
    doctorLane_.start(
        {}, [](JobContext& job) { return runDoctor({}, job); },
        [this](Outcome<DoctorReport> report) {
            if (report) {
                doctor_ = std::move(*report);
                emit doctorChanged();
            }
        });
}

void Session::select(const Selection& selection) {
    selection_ = selection;
    emit selectionChanged();
}

Selection Session::startOf(const InspectPlan::File& file) const {
    const InspectedUnit* unit = inspection_.result().findUnit(file.label);
    return unit != nullptr ? Selection::startOf(*unit)
                           : Selection{.unit = file.label, .file = file.source};
}

void Session::reveal(const Selection& selection) {
    emit codeRequested();
    select(selection);
}

const FunctionRecord* Session::selectedFunction() const {
    const InspectedUnit* unit = inspection_.result().findUnit(selection_.unit);
    if (unit == nullptr) {
        return nullptr;
    }
    const auto found =
        std::ranges::find(*unit->functions, selection_.symbol, &FunctionRecord::symbol);
    return found != unit->functions->end() ? &*found : nullptr;
}

} // namespace gccai
