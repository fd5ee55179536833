#pragma once

#include "core/jobs/outcome.h"
#include "native/python/syntax/module.h"

#include <memory>

namespace gccai::python {

inline constexpr size_t mostModules = 2000;

/// An `import` or a `from`, wherever it stands.
struct Import {
    const Module* importer = nullptr;
    const Statement* statement = nullptr; ///< It has the module's name, and the line.
    bool isOwn = false;                   ///< The module is one of the program's.
    bool isOptional = false;              ///< A `try` around it catches ImportError.
    bool isForTypeCheckers = false;       ///< It is under `if TYPE_CHECKING:`, and never runs.
};

/// A script, with the modules and packages beside it that it imports, directly or not.
struct Program {
    std::vector<std::unique_ptr<Module>> modules; ///< The script first; a package before its parts.
    std::vector<Import> imports;
    std::optional<Diagnostic> mistake; ///< The first syntax error. The rest is then incomplete.

    [[nodiscard]] Module* find(const QString& name) const;

    /// As the source has them, and without those that repeat a line's message.
    void putInOrder(std::vector<Diagnostic>& diagnostics) const;
};

/// It fails only if a file cannot be read. `script` stands in for the file, if it is given.
Outcome<Program> loadProgram(const QString& path, const std::optional<QByteArray>& script = {});

/// The names that `from module import *` binds: its `__all__`, if that is a plain list of strings.
QStringList publicNamesOf(const Module& module);

bool isTypeCheckingTest(const Expression& condition);

} // namespace gccai::python
