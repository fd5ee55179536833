#include "core/project/compile_database.h"

#include "core/files/file_io.h"
#include "core/files/json.h"
#include "core/files/shell_words.h"
#include "core/files/wording.h"
#include "core/project/compiler_flags.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace gccai {
namespace {

Outcome<QStringList> commandWords(const Json& entry) {
    if (entry.contains("arguments")) {
        return decode<QStringList>(entry["arguments"]);
    }
    return splitWords(stringField(entry, "command"));
}

/// A cache hit in a launcher would skip the plugin. Of the variables that are set in front of the
/// compiler, those that name include folders become flags.
void dropLaunchers(QStringList& words) {
    static const QMap<QString, QString> includeFlags{
        {"CPATH", "-I"}, {"C_INCLUDE_PATH", "-isystem"}, {"CPLUS_INCLUDE_PATH", "-isystem"}};
    static const QStringList launchers{"ccache", "sccache", "distcc", "icecc", "buildcache", "env"};
    static const QRegularExpression assignment(R"(^\w+=)");
    while (!words.isEmpty() && (launchers.contains(QFileInfo(words.first()).fileName()) ||
                                assignment.match(words.first()).hasMatch())) {
        const QString word = words.takeFirst();
        if (const QString flag = includeFlags.value(word.section('=', 0, 0)); !flag.isEmpty()) {
            for (const QString& folder : word.section('=', 1).split(':', Qt::SkipEmptyParts)) {
                words << flag << folder;
            }
        }
    }
}

class DatabaseReader {
public:
    explicit DatabaseReader(const QString& path) : home_(QFileInfo(path).path()) {}

    Outcome<> addEntry(const Json& entry) {
        const QString file = stringField(entry, "file");
        if (file.isEmpty()) {
            return failure("it has no \"file\".");
        }
        Unit unit{.directory = resolvePath(stringField(entry, "directory"), home_)};
        unit.source = resolvePath(file, unit.directory);

        Outcome<QStringList> words = commandWords(entry);
        if (!words) {
            return failure(words.problem().message + '.');
        }
        dropLaunchers(*words);
        if (words->isEmpty()) {
            return failure(R"(it has no "command" or "arguments".)");
        }
        // `distcc -c a.c` leaves the compiler unsaid.
        unit.compiler = words->first().startsWith('-') ? "cc" : words->takeFirst();
        const Outcome<QStringList> arguments = expandResponseFiles(*words, unit.directory);
        if (!arguments) {
            return arguments.problem();
        }
        addUnit(std::move(unit), sortFlags(*arguments));
        return Done{};
    }

    Project finish() {
        if (!otherLanguages_.isEmpty()) {
            project_.notes.append(
                QString("Skipped %1 of headers, assembly or other languages, "
                        "such as %2.")
                    .arg(counted(otherLanguages_.size(), "compile"), otherLanguages_.first()));
        }
        if (!foreignFlags_.isEmpty()) {
            project_.notes.append("Left out flags for Clang or for C++ modules: " +
                                  foreignFlags_.mid(0, 8).join(", "));
        }
        if (demotedErrors_) {
            project_.notes.append("The project's -Werror is off: a warning hides no function.");
        }
        return std::move(project_);
    }

private:
    void addUnit(Unit unit, const SortedFlags& flags) {
        static const QStringList languages{"c", "c++", "cpp-output", "c++-cpp-output"};
        if (flags.language.isEmpty() ? !isSourceFile(unit.source)
                                     : !languages.contains(flags.language)) {
            otherLanguages_.append(QFileInfo(unit.source).fileName());
            return;
        }
        unit.language = flags.language;
        // g++ takes a.c for C++, and it must stay C++ under whichever compiler the user chooses.
        if (unit.language.isEmpty() && unit.source.endsWith(".c") &&
            QFileInfo(unit.compiler).fileName().contains("++")) {
            unit.language = "c++";
        }
        unit.input = unit.source;
        for (const QString& input : flags.inputs) {
            if (resolvePath(input, unit.directory) == unit.source) {
                unit.input = input;
            }
        }
        unit.projectFlags = flags.kept;
        demotedErrors_ = demoteErrors(unit.projectFlags) || demotedErrors_;
        foreignFlags_ += flags.foreign;
        foreignFlags_.removeDuplicates();
        project_.units.push_back(std::move(unit));
    }

    QString home_;
    Project project_;
    QStringList otherLanguages_;
    QStringList foreignFlags_;
    bool demotedErrors_ = false;
};

} // namespace

Outcome<Project> readCompileDatabase(const QString& path) {
    const Outcome<QByteArray> text = readFile(path);
    if (!text) {
        return text.problem();
    }
    const Outcome<Json> entries = parseJson(*text);
    if (!entries || !entries->is_array()) {
        return failure(QString("%1 is not a compilation database in UTF-8: %2.")
                           .arg(path, entries ? "it holds no array" : entries.problem().message));
    }
    if (entries->size() > unitLimit) {
        return failure(QString("%1 holds more than the limit of %2.")
                           .arg(path, counted(unitLimit, "compile")));
    }
    DatabaseReader reader(path);
    QStringList skipped;
    for (std::size_t index = 0; index < entries->size(); ++index) {
        if (const Outcome<> added = reader.addEntry((*entries)[index]); !added) {
            skipped.append(
                QString("Skipped entry %1: %2").arg(index + 1).arg(added.problem().message));
        }
    }
    Project project = reader.finish();
    project.notes += skipped;
    return project;
}

} // namespace gccai
