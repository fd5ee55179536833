#pragma once

#include "core/ir/cfg.h"
#include "core/toolchain/plugin_builder.h"
#include "tests/support/sandbox.h"

namespace gccai::test {

/// The test compiler with its plugin.
const Toolchain& testToolchain();

/// One compile with the plugin loaded by hand, graphs and ranges on.
struct PluginRun {
    ProcessResult process;
    QByteArray lines;
    std::vector<Json> records;

    [[nodiscard]] std::vector<Json> all(const QString& event) const;

    /// The record whose function or symbol is `name`. A missing one ends the test run.
    [[nodiscard]] Json find(const QString& event, const QString& name) const;
};

/// Runs the test compiler in `sandbox` with the plugin and these arguments.
PluginRun runWithPlugin(const Sandbox& sandbox, const QStringList& arguments);

/// Compiles `code` to an object, as a file called `name`.
PluginRun compileCode(const QString& name, const QByteArray& code,
                      const QStringList& flags = {"-O2"});

/// The symbols in GCC's own `-fdump-tree-ssa`, sorted.
QStringList symbolsInDump(const QByteArray& dump);

QByteArray exampleFile(const QString& name);

/// A function of about four blocks for each case, in one loop.
QByteArray interpreterWithCases(int cases);

} // namespace gccai::test
