#include "core/lessons/scene.h"

#include "core/files/shell_words.h"
#include "core/project/unit.h"

#include <QMap>

namespace gccai {
namespace {

constexpr int largestSceneNumber = 1'000'000;
constexpr int repairsThatTheWindowSeeks = 4;

struct ViewKeys {
    QString mode;
    QStringList needed;
    QStringList optional;
};

/// In the order of `Scene::View`.
const std::vector<ViewKeys>& viewKeys() {
    static const std::vector<ViewKeys> table{
        {"inspect", {"file", "function"}, {"flags", "line", "details"}},
        {"passes", {"file", "function", "pass"}, {"flags", "line", "against", "clone"}},
        {"lab", {"file"}, {"flags", "try", "without", "objective", "runs"}},
        {"repair", {"file"}, {"flags", "warnings", "run", "expect"}},
        {"native", {"file", "function"}, {"flags", "specialise"}},
        {"bootstrap", {"file"}, {"seeds", "embed-time", "trusting-trust"}}};
    return table;
}

QString keyOf(const LessonLine& line) {
    return line.text.section(':', 0, 0).trimmed().toLower();
}

QString valueOf(const LessonLine& line) {
    return line.text.section(':', 1).trimmed();
}

Outcome<Scene::View> viewNamedIn(const LessonLine& fence, const LessonLines& lines) {
    const auto line = std::ranges::find(lines, QString("mode"), keyOf);
    QStringList modes;
    std::ranges::transform(viewKeys(), std::back_inserter(modes), &ViewKeys::mode);
    const qsizetype index = line != lines.end() ? modes.indexOf(valueOf(*line).toLower()) : -1;
    if (index < 0) {
        return (line != lines.end() ? *line : fence)
            .mistake("A view needs \"mode:\" with one of " + modes.join(", ") + '.');
    }
    return static_cast<Scene::View>(index);
}

Outcome<> assign(QString& field, const QString& value) {
    field = value;
    return Done{};
}

Outcome<> assign(QStringList& field, const QString& value) {
    const Outcome<QStringList> words = splitWords(value);
    if (!words) {
        return failure("In this list, " + words.problem().message + '.');
    }
    field = *words;
    return Done{};
}

Outcome<> assign(bool& field, const QString& value) {
    field = value.toLower() == "yes";
    return field || value.toLower() == "no" ? Outcome<>(Done{}) : failure("Write yes or no.");
}

Outcome<> assign(int& field, const QString& value) {
    field = value.toInt();
    return field > 0 && field <= largestSceneNumber
               ? Outcome<>(Done{})
               : failure("Write a whole number from 1 to a million.");
}

Outcome<> assign(Objective& field, const QString& value) {
    const Outcome<Objective> objective = objectiveNamed(value);
    if (!objective) {
        return objective.problem();
    }
    field = *objective;
    return Done{};
}

Outcome<> setKey(Scene& scene, const QString& key, const QString& value) {
    if (key == "try" || key == "without") {
        scene.candidates.push_back(
            {key == "try" ? Candidate::Kind::Flags : Candidate::Kind::Pass, value});
        QStringList words;
        return assign(words, value);
    }
    using Field = std::variant<QString*, QStringList*, bool*, int*, Objective*>;
    const QMap<QString, Field> fields{{"file", &scene.file},
                                      {"flags", &scene.flags},
                                      {"function", &scene.function},
                                      {"line", &scene.line},
                                      {"details", &scene.showsDetails},
                                      {"pass", &scene.pass},
                                      {"clone", &scene.clone},
                                      {"against", &scene.againstFlags},
                                      {"objective", &scene.objective},
                                      {"runs", &scene.runs},
                                      {"warnings", &scene.repairsWarnings},
                                      {"run", &scene.runsProgram},
                                      {"expect", &scene.expectedOutput},
                                      {"specialise", &scene.specialises},
                                      {"seeds", &scene.seeds},
                                      {"embed-time", &scene.embedsTime},
                                      {"trusting-trust", &scene.usesMarkedSeed}};
    return std::visit([&value](auto* field) { return assign(*field, value); }, fields[key]);
}

Outcome<> readSceneLine(Scene& scene, const LessonLine& line, const QStringList& files) {
    const ViewKeys& keys = viewKeys()[static_cast<int>(scene.view)];
    const QString key = keyOf(line);
    const QString value = valueOf(line);
    if (!line.text.contains(':') || value.isEmpty()) {
        return failure("Write \"key: value\".");
    }
    if (key == "mode") {
        return Done{};
    }
    if (const QStringList known = keys.needed + keys.optional; !known.contains(key)) {
        return failure(QString("The mode %1 has no key \"%2\". Its keys are: %3.")
                           .arg(keys.mode, key.left(40), known.join(", ")));
    }
    if ((key == "file" || key == "expect") && !files.contains(value)) {
        return failure(QString("The lesson's folder has no file \"%1\". It has: %2.")
                           .arg(value.left(200), files.join(", ")));
    }
    // A bootstrap's file is only read by the student.
    if (key == "file" && scene.view != Scene::View::Bootstrap && !isSourceFile(value)) {
        return failure(value + " is not a C or C++ source.");
    }
    return setKey(scene, key, value);
}

} // namespace

QString Scene::modeName() const {
    return viewKeys()[static_cast<int>(view)].mode;
}

Program Scene::program(const QString& folder) const {
    return {.project = folder + '/' + file, .flags = flags};
}

std::optional<Configuration> Scene::otherBuild() const {
    if (againstFlags.isEmpty()) {
        return std::nullopt;
    }
    return Configuration{.name = joinWords(againstFlags), .flags = againstFlags};
}

LabRequest Scene::labRequest(const Program& program) const {
    return {.recipe = {.program = program},
            .candidates = candidates,
            .objective = objective,
            .runs = runs};
}

RepairRequest Scene::repairRequest(const Program& program) const {
    const QString expected =
        expectedOutput.isEmpty() ? QString() : program.home() + '/' + expectedOutput;
    return {.program = program,
            .repairsWarnings = repairsWarnings,
            .tests = {.expectedOutputFile = expected, .huntsCrashes = runsProgram},
            .candidates = repairsThatTheWindowSeeks,
            .modelUse = ModelUse::Never};
}

Outcome<Scene> parseScene(const LessonLine& fence, const LessonLines& lines,
                          const QStringList& files) {
    const Outcome<Scene::View> view = viewNamedIn(fence, lines);
    if (!view) {
        return view.problem();
    }
    Scene scene{.view = *view};
    QStringList given;
    for (const LessonLine& line : lines) {
        const QString key = keyOf(line);
        if (given.contains(key) && key != "try" && key != "without") {
            return line.mistake(QString("\"%1:\" is given twice.").arg(key));
        }
        given << key;
        if (const Outcome<> read = readSceneLine(scene, line, files); !read) {
            return line.mistake(read.problem().message);
        }
    }
    for (const QString& key : viewKeys()[static_cast<int>(*view)].needed) {
        if (!given.contains(key)) {
            return fence.mistake(QString("This view needs \"%1:\".").arg(key));
        }
    }
    if (*view == Scene::View::Lab) {
        if (const Outcome<> design = scene.labRequest({}).checkDesign(); !design) {
            return fence.mistake(design.problem().message);
        }
    }
    return scene;
}

} // namespace gccai
