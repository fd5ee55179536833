#pragma once

// What freezing needs to know of a module's tree, besides its import statements.

#include "native/python/syntax/module.h"

#include <QSet>

namespace gccai::freeze {

/// The statements that the program may never reach: those in a branch other than that of
/// `if __name__ == "__main__"`, in a handler, or under `with suppress(...)`.
QSet<const python::Statement*> conditionalStatementsOf(const python::Module& module);

struct DynamicImport {
    python::Position at;
    QString name; ///< Empty unless it is a plain string.
};

/// The calls of `import_module` and `__import__`.
std::vector<DynamicImport> dynamicImportsOf(const python::Module& module);

} // namespace gccai::freeze
