#pragma once

#include "core/jobs/outcome.h"

#include <QMap>
#include <QStringList>

namespace gccai {

inline constexpr auto recipeSchema = "gcc-ai.recipe.v1";
inline constexpr auto ownRecipeName = "selfcc";

/// How a compiler builds itself. Commands are lists of words that no shell sees; they run in a copy
/// of the source. `{compiler}`, `{sources}` and `{output}` are filled in.
struct Recipe {
    QString name;
    QString triple; ///< Of the machine that the compiler runs on, and compiles for.
    QString source;
    QString sourceHint; ///< Where to get the source, if the recipe does not name it.
    QMap<QString, QString>
        pack; ///< A `folder` to write into the C `file` as selfcc's runtime pack.
    QList<QStringList> prepare;
    QStringList sources; ///< Patterns.
    QStringList seedCommand;
    QStringList stageCommand; ///< For a compiler that this recipe built.
    QStringList checks;       ///< Patterns. Each program must exit with 0.
    QStringList checkCommand;

    [[nodiscard]] Outcome<> check() const;

    /// Whether the source is the copy inside this program.
    [[nodiscard]] bool hasCarriedSource() const { return source.startsWith(':'); }
};

QStringList shippedRecipeNames();

/// A shipped one by its name, or a file. Its `source` and `checks` come back as full paths.
Outcome<Recipe> loadRecipe(const QString& nameOrPath);

QStringList fillCommand(const QStringList& command, const QString& compiler,
                        const QStringList& sources, const QString& output);

} // namespace gccai
