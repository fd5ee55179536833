#pragma once

#include "native/python/syntax/module.h"

#include <QSet>

namespace gccai::python::capi {

/// The slots of one function or module, and what else must be known before its code is written.
struct FrameLayout {
    struct Slot {
        const Variable* variable = nullptr;
        QString field;
        char kind = 'p'; ///< As in the runtime's frames.h.

        [[nodiscard]] bool isCell() const { return kind != 'p' && kind != 'P'; }
    };

    explicit FrameLayout(const Function& function);

    /// Null for a global, and for a name in a class.
    [[nodiscard]] const Slot* find(const Variable* variable) const;

    std::vector<Slot> places;
    QHash<const Variable*, size_t> indices;
    int positionalOnlyCount = 0;
    int positionalCount = 0;
    int keywordOnlyCount = 0;
    QStringList flags;
    bool isAsync = false;
    bool isGenerator = false;

    /// A `:=` may rebind these while an expression is under way, so they are never lent.
    QSet<const Variable*> reboundInExpressions;
    /// It hands `eval` or its like to other code, so any call may want its variables.
    bool handsOnInspector = false;
};

/// In the order of `__closure__`.
std::vector<const Variable*> closureOf(const Function& function);

/// A generator expression is asynchronous if anything in it waits.
bool isAsyncFunction(const Function& function);

/// The mentions, other than calls, of the built-ins that read their caller's variables.
std::vector<Position> inspectorsHandedOn(const Block& body, bool entersFunctions);

const Expression* documentationOf(const Function& function);

} // namespace gccai::python::capi
