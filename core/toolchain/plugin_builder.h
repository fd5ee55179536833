#pragma once

#include "core/toolchain/compiler.h"

namespace gccai {

/// A GCC together with the plugin that was built for it.
struct Toolchain {
    Compiler compiler;
    QString plugin; ///< The path of ai_native.so.
};

struct TelemetryOptions {
    QString output; ///< Empty: the plugin is loaded, and records nothing.
    bool cfg = false;
    bool ranges = false;
    bool outline = false;
    bool inputs = false;
    bool gates = false;
    bool passes = false;
    QString capture; ///< The function to follow from pass to pass.
    bool stopsAfterCapture = false;
};

struct PolicyOptions {
    QString file; ///< Empty: no policy.
    bool allowUnsafePasses = false;
};

/// Builds the plugin against this compiler's headers, unless the user's cache already has it.
/// Many processes may ask at once: one builds, and the others wait.
Outcome<Toolchain> ensurePlugin(const Compiler& compiler, JobContext& job);

/// `identifyCompiler`, then `ensurePlugin`.
Outcome<Toolchain> prepareToolchain(const QString& compilerName, JobContext& job);

/// The GCC flags that load the plugin.
QStringList pluginFlags(const Toolchain& toolchain, const TelemetryOptions& telemetry,
                        const PolicyOptions& policy = {});

/// The C++ compiler that builds the plugin: `$GCC_AI_CXX`, or `g++`. The plugin runs on this
/// machine, so that is not the chosen GCC, which may be a cross compiler.
QString hostCxxCompiler();

} // namespace gccai
