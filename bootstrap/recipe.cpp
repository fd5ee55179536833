#include "bootstrap/recipe.h"

#include "bootstrap/chain_json.h"
#include "core/files/file_io.h"

#include <QDir>
#include <QRegularExpression>

namespace gccai {
namespace {

constexpr auto shippedFolder = ":/bootstrap";

/// A misspelt key would otherwise drop a step in silence.
Outcome<> checkKeys(const Json& json) {
    const Json known = Recipe();
    for (const auto& entry : json.items()) {
        if (entry.key() != "schema" && !known.contains(entry.key())) {
            return failure(QString("it has the unknown key \"%1\"").arg(entry.key().c_str()));
        }
    }
    return Done{};
}

} // namespace

Outcome<> Recipe::check() const {
    static const QRegularExpression plainName(R"(^\w[\w.+-]*\z)");
    if (!name.contains(plainName)) {
        return failure("its name must be one word of letters, digits and . + -");
    }
    const auto isComplete = [](const QStringList& command) {
        return command.join(' ').contains("{compiler}") && command.join(' ').contains("{output}");
    };
    if (!isComplete(seedCommand) || !isComplete(stageCommand) ||
        (!checks.isEmpty() && !isComplete(checkCommand))) {
        return failure(
            "each of seed_command, stage_command and check_command needs {compiler} and {output}");
    }
    if (prepare.contains(QStringList())) {
        return failure("a command of prepare is empty");
    }
    if (!pack.isEmpty() &&
        (pack.keys() != QStringList{"file", "folder"} || !pack["file"].contains(plainName))) {
        return failure("pack needs a folder, and a file's plain name");
    }
    return Done{};
}

QStringList shippedRecipeNames() {
    return QDir(shippedFolder).entryList({"*.json"}).replaceInStrings(".json", "");
}

Outcome<Recipe> loadRecipe(const QString& nameOrPath) {
    const bool isShipped = shippedRecipeNames().contains(nameOrPath);
    if (!isShipped && !QFileInfo::exists(nameOrPath)) {
        return failure(QString("There is no recipe %1. Name a file, or one of: %2.")
                           .arg(nameOrPath, shippedRecipeNames().join(", ")));
    }
    const QFileInfo file(isShipped ? QDir(shippedFolder).filePath(nameOrPath + ".json")
                                   : nameOrPath);
    const Outcome<QByteArray> text = readFile(file.filePath(), mebibyte);
    if (!text) {
        return text.problem();
    }
    const Outcome<Json> json = parseJson(*text);
    Outcome<> valid = json ? checkSchema(*json, recipeSchema) : json.problem();
    valid = valid ? checkKeys(*json) : valid;
    Outcome<Recipe> recipe = valid ? decode<Recipe>(*json) : valid.problem();
    valid = recipe ? recipe->check() : recipe.problem();
    if (!valid) {
        return failure(
            QString("Cannot use the recipe %1: %2.").arg(nameOrPath, valid.problem().message));
    }
    const QDir folder = file.absoluteDir();
    recipe->source =
        recipe->source.isEmpty() ? QString() : QDir::cleanPath(folder.filePath(recipe->source));
    for (QString& pattern : recipe->checks) {
        pattern = QDir::cleanPath(folder.filePath(pattern));
    }
    return recipe;
}

QStringList fillCommand(const QStringList& command, const QString& compiler,
                        const QStringList& sources, const QString& output) {
    QStringList words;
    for (const QString& word : command) {
        // In this order, so that a path that holds a placeholder is left alone.
        QStringList pieces = word.split("{compiler}");
        words += word == "{sources}"
                     ? sources
                     : QStringList{pieces.replaceInStrings("{output}", output).join(compiler)};
    }
    return words;
}

} // namespace gccai
