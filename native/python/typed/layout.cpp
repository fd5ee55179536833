#include "native/python/typed/layout.h"

#include "native/python/syntax/walk.h"

namespace gccai::python {
namespace {

int firstSlotOf(const Class& type) {
    constexpr int wordsOfException = 8; // See runtime/core/errors.h.
    return type.isException ? wordsOfException : 1;
}

const Class* eldestOf(const Class& type) {
    return std::find_if(type.order.rbegin(), type.order.rend(), [](const auto& ancestor) { return ancestor.own; })->own;
}

} // namespace

Held heldFor(const Type& type) {
    return type.isOnly(Type::Float) ? Held::Double : type.isOnly(Type::Bool) ? Held::Bool : Held::Value;
}

// The fields that most classes of a family share come first, so that they agree on their places.
Layout::Layout(const Inference& inference) : inference_(inference) {
    std::unordered_map<const Class*, QHash<QString, int>> sharers;
    for (const Class& type : inference.hierarchy.classes()) {
        for (const QString& name : type.fields.keys()) {
            ++sharers[eldestOf(type)][name];
        }
    }
    for (const Class& type : inference.hierarchy.classes()) {
        QStringList names = type.fields.keys();
        names.removeIf([&](const QString& name) { return type.allowedFields && !type.allowedFields->contains(name); });
        std::ranges::stable_sort(names, std::greater(), [&](const QString& name) { return sharers[eldestOf(type)][name]; });
        QMap<QString, int>& places = slots_[&type];
        for (int index = 0; index < names.size(); ++index) {
            places[names[index]] = firstSlotOf(type) + index;
        }
    }
}

int Layout::wordCountOf(const Class& type) const {
    return firstSlotOf(type) + int(slotsOf(type).size());
}

int Layout::commonSlot(const Type& object, const QString& name) const {
    int common = 0;
    for (const Thing* each : object.things) {
        if (each->kind != Thing::Kind::Instance) {
            return 0;
        }
        const int slot = slotsOf(*each->ownClass).value(name);
        const Type member = inference_.memberOf(*each->ownClass, name).type;
        if (slot == 0 || (common != 0 && slot != common) || member.isAny() ||
            std::ranges::count(member.things, Thing::Kind::Property, &Thing::kind) > 0) {
            return 0;
        }
        common = slot;
    }
    return object.without(Type::None).scalars == 0 ? common : 0;
}

bool Layout::isStatic(const Variable& variable) {
    return variable.isGlobal() && (variable.isCaptured || variable.scope->module->name != "__main__");
}

// Only a Value can say that it is unbound.
Held Layout::heldAs(const Variable& variable) const {
    const bool isPlain = !variable.isCaptured && !isStatic(variable) && !variable.isDeleted &&
                         !inference_.certainty.doubtfulVariables.contains(&variable);
    return isPlain ? heldFor(inference_.of(variable)) : Held::Value;
}

Held Layout::resultHeldAs(const Function& function) const {
    return needsFrame(function) ? Held::Value : heldFor(inference_.resultOf(function));
}

bool Layout::hasHandlers(const Block& block) {
    bool isFound = false;
    Walk{.onStatement = [&](const Statement& statement) {
             isFound |= statement.kind == Statement::Kind::Try || statement.kind == Statement::Kind::With;
             return !isFound;
         },
         .onExpression = [](const Expression&) { return false; }}.over(block);
    return isFound;
}

} // namespace gccai::python
