#include "core/workspace/project_settings.h"

#include "core/files/file_io.h"
#include "core/files/json.h"

#include <QDir>

namespace gccai {

void from_json(const Json& json, ProjectSettings& settings) {
    settings.compiler = json.value("compiler", QString());
    settings.flags = json.value("flags", QStringList());
}

namespace {

constexpr auto settingsSchema = "gcc-ai.project.v1";

/// Relative, so that settings move with the folder.
std::string projectKey(const Workspace& workspace, const QString& projectPath) {
    return QDir(workspace.directory()).relativeFilePath(projectPath).toStdString();
}

Problem unreadableSettings(const Workspace& workspace, const QString& reason) {
    return failure(QString("Cannot use %1: %2.").arg(workspace.settingsFile(), reason));
}

Outcome<Json> readSettingsFile(const Workspace& workspace) {
    if (!QFile::exists(workspace.settingsFile())) {
        return Json{{"schema", settingsSchema}, {"projects", Json::object()}};
    }
    const Outcome<QByteArray> text = readFile(workspace.settingsFile(), 16 * mebibyte);
    if (!text) {
        return text.problem();
    }
    Outcome<Json> json = parseJson(*text);
    if (!json) {
        return unreadableSettings(workspace, json.problem().message);
    }
    if (const Outcome<> known = checkSchema(*json, settingsSchema); !known) {
        return unreadableSettings(workspace, known.problem().message);
    }
    if (!(*json)["projects"].is_object()) {
        return unreadableSettings(workspace, "it has no \"projects\" object");
    }
    return json;
}

} // namespace

Outcome<std::optional<ProjectSettings>> loadSettings(const Workspace& workspace,
                                                     const QString& projectPath) {
    Outcome<Json> file = readSettingsFile(workspace);
    if (!file) {
        return file.problem();
    }
    auto settings = decode<std::optional<ProjectSettings>>(
        (*file)["projects"][projectKey(workspace, projectPath)]);
    if (!settings) {
        return unreadableSettings(workspace, settings.problem().message);
    }
    return settings;
}

Outcome<> saveSettings(const Workspace& workspace, const QString& projectPath,
                       const ProjectSettings& settings) {
    Outcome<Json> file = readSettingsFile(workspace);
    if (!file) {
        return file.problem();
    }
    if (Outcome<> created = workspace.create(); !created) {
        return created;
    }
    (*file)["projects"][projectKey(workspace, projectPath)] = {{"compiler", settings.compiler},
                                                               {"flags", settings.flags}};
    return writeFile(workspace.settingsFile(), toIndentedJson(*file));
}

} // namespace gccai
