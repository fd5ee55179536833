#pragma once

#include "native/python/inference/inference.h"

namespace gccai::python {

/// What takes the items of a comprehension, or of a generator expression that runs in place.
enum class Consumer { Nothing, List, Set, Dict, Sum, Any, All };

/// Where things are kept: attributes in instances, and variables in C types.
class Layout {
public:
    Layout(const Program& program, const Inference& inference);

    /// Nothing, unless it is a generator expression that needs no generator.
    [[nodiscard]] Consumer consumerOf(const Function& function) const;

    [[nodiscard]] const QMap<QString, int>& slotsOf(const Class& type) const {
        return slots_.at(&type);
    }

    [[nodiscard]] int wordCountOf(const Class& type) const;

    /// The word in which every instance of that type has the attribute; 0 if there is none such.
    [[nodiscard]] int commonSlot(const Type& object, const QString& name) const;

    [[nodiscard]] Held heldAs(const Variable& variable) const;
    [[nodiscard]] Held resultHeldAs(const Function& function) const;

    /// Its C function is told how many calls deep it is, which spares it a load.
    [[nodiscard]] bool takesDepth(const Function& function) const {
        return depthTakers_.contains(&function);
    }

    /// It lasts beyond its module's own code, since a function or another module may read it.
    [[nodiscard]] static bool isStatic(const Variable& variable);

    [[nodiscard]] bool isInCell(const Variable& variable) const {
        return cells_.contains(&variable);
    }

    /// It has a `try` or a `with`, not counting the functions in it.
    [[nodiscard]] static bool hasHandlers(const Block& block);

    [[nodiscard]] static bool needsFrame(const Function& function) {
        return function.scope->isGenerator || hasHandlers(function.body);
    }

private:
    void placeFields();

    const Inference& inference_;
    std::unordered_map<const Class*, QMap<QString, int>> slots_;
    std::unordered_map<const Function*, Consumer> consumers_;
    std::unordered_set<const Variable*> cells_;
    std::unordered_set<const Function*> depthTakers_;
};

Held heldFor(const Type& type);

} // namespace gccai::python
