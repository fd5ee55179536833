#include "core/project/program.h"

#include "core/files/json.h"
#include "core/files/shell_words.h"

#include <QFileInfo>

namespace gccai {

QString Program::home() const {
    const QFileInfo path(anchor());
    return path.isDir() ? path.filePath() : path.path();
}

QString Program::commandLine(const QString& command, const QStringList& options) const {
    QStringList words{"gcc-ai", command};
    const auto addIfSet = [&words](const char* option, const QString& value) {
        if (!value.isEmpty()) {
            words << option << value;
        }
    };
    for (const QString& source : sources) {
        addIfSet("--source", source);
    }
    addIfSet("--project", project);
    addIfSet("--compiler", compiler);
    addIfSet("--directory", anchor().isEmpty() ? directory : workingDirectory());
    addIfSet("--workspace", chosenWorkspace);
    words += options;
    if (!flags.isEmpty()) {
        words << "--" << flags;
    }
    return joinWords(words);
}

QString commandLineForEach(const std::vector<Program>& programs, const QString& command,
                           const QStringList& options) {
    Program shared = programs.empty() ? Program() : programs.front();
    shared.sources.clear();
    shared.project.clear();
    QStringList words;
    for (const Program& program : programs) {
        words << (program.project.isEmpty() ? "--source" : "--project") << program.anchor();
    }
    if (shared.directory.isEmpty()) {
        words << "--own-directories";
    }
    return shared.commandLine(command, words + options);
}

void to_json(Json& json, const Program& program) {
    json = {{"sources", program.sources},     {"project", program.project},
            {"compiler", program.compiler},   {"flags", program.flags},
            {"directory", program.directory}, {"workspace", program.chosenWorkspace}};
}

void from_json(const Json& json, Program& program) {
    json.at("sources").get_to(program.sources);
    json.at("project").get_to(program.project);
    json.at("compiler").get_to(program.compiler);
    json.at("flags").get_to(program.flags);
    json.at("directory").get_to(program.directory);
    json.at("workspace").get_to(program.chosenWorkspace);
}

} // namespace gccai
