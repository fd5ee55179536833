#pragma once

#include "core/files/json_fwd.h"
#include "core/jobs/job_context.h"

namespace gccai {

inline constexpr auto defaultCompiler = "gcc";

/// What a compiler driver says about itself.
struct Compiler {
    enum class Family { Gcc, Clang, Other };

    QString path; ///< Absolute. Links are kept, since a driver may act on its own name.
    Family family = Family::Other;
    QString version;
    QString target;
    QString pluginDirectory; ///< Empty if it has none.
    QString identity;        ///< A digest that changes when the compiler does.

    [[nodiscard]] int majorVersion() const { return version.section('.', 0, 0).toInt(); }
    [[nodiscard]] bool hasPluginHeaders() const;

    /// Where a GCC is installed, such as /usr.
    [[nodiscard]] QString prefix() const;

    /// Whether the file belongs to the compiler or the system, and not to a project.
    [[nodiscard]] bool ownsHeader(const QString& header) const;

    /// For example "GCC 12.2.0 (/usr/bin/gcc)".
    [[nodiscard]] QString describe() const;
};

/// Finds `name` on PATH, or from `base` if it holds a slash, and asks it what it is.
Outcome<Compiler> identifyCompiler(const QString& name, JobContext& job, const QString& base = {});

/// Fails, naming the cause and the cure, unless our plugin can run in this compiler.
Outcome<> checkPluginSupport(const Compiler& compiler);

/// The variables to set for a compiler whose messages we read and whose every compile must
/// really happen: a hit in a compiler cache would skip the plugin.
QMap<QString, QString> observedCompilerEnvironment();

void to_json(Json& json, const Compiler& compiler);
void from_json(const Json& json, Compiler& compiler);

} // namespace gccai
