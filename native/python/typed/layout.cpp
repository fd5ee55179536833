#include "native/python/typed/layout.h"

#include "native/python/syntax/walk.h"

namespace gccai::python {
namespace {

int firstSlotOf(const Class& type) {
    constexpr int wordsOfException = 8; // See runtime/core/errors.h.
    return type.isException ? wordsOfException : 1;
}

const Class* eldestOf(const Class& type) {
    return std::find_if(type.order.rbegin(), type.order.rend(),
                        [](const auto& ancestor) { return ancestor.own; })
        ->own;
}

// Those that only build something of all the items get them as a list.
Consumer consumerIn(const Expression& call, const Inference& inference) {
    static const QHash<QString, Consumer> consumers = {{"sum", Consumer::Sum},
                                                       {"any", Consumer::Any},
                                                       {"all", Consumer::All},
                                                       {"list", Consumer::List},
                                                       {"tuple", Consumer::List}};
    if (call.kind != Expression::Kind::Call || call.parts.size() != 2 ||
        call.parts[1]->kind != Expression::Kind::GeneratorExpression) {
        return Consumer::Nothing;
    }
    const Expression& callee = *call.parts[0];
    if (callee.kind == Expression::Kind::Attribute && callee.name == "join" &&
        inference.of(*callee.parts[0]).isOnly(Type::Str)) {
        return Consumer::List;
    }
    const Reference reference = inference.references.of(callee);
    return reference.kind == Reference::Kind::Builtin
               ? consumers.value(reference.name, Consumer::Nothing)
               : Consumer::Nothing;
}

// One that calls only built-ins can recur only through its entry, which then does the counting.
bool callsOthers(const Function& function, const Inference& inference) {
    bool callsOut = false;
    Walk{.onExpression = [&](const Expression& expression) {
        callsOut |= expression.kind == Expression::Kind::GeneratorExpression;
        if (expression.kind == Expression::Kind::Call) {
            const Type& callee = inference.of(*expression.parts[0]);
            callsOut |=
                callee.isAny() || std::ranges::any_of(callee.things, [](const Thing* each) {
                    const Thing* called =
                        each->kind == Thing::Kind::Bound ? each->items.sole() : each;
                    return !called || (!called->builtin &&
                                       !(called->kind == Thing::Kind::Class && !called->ownClass));
                });
        }
        return !callsOut;
    }}.over(function.body);
    return callsOut;
}

} // namespace

Held heldFor(const Type& type) {
    return type.isOnly(Type::Float)  ? Held::Double
           : type.isOnly(Type::Bool) ? Held::Bool
                                     : Held::Value;
}

Layout::Layout(const Program& program, const Inference& inference) : inference_(inference) {
    placeFields();
    for (const auto& module : program.modules) {
        for (const Expression& expression : module->expressions) {
            if (const Consumer consumer = consumerIn(expression, inference);
                consumer != Consumer::Nothing) {
                consumers_[expression.parts[1]->function] = consumer;
            }
        }
        for (const Function& function : module->functions) {
            if (!needsFrame(function) && callsOthers(function, inference)) {
                depthTakers_.insert(&function);
            }
            if (!consumers_.contains(&function)) {
                cells_.insert(function.scope->freeVariables.begin(),
                              function.scope->freeVariables.end());
            }
        }
    }
}

Consumer Layout::consumerOf(const Function& function) const {
    return consumers_.contains(&function) ? consumers_.at(&function) : Consumer::Nothing;
}

// The fields that most classes of a family share come first, so that they agree on their places.
void Layout::placeFields() {
    std::unordered_map<const Class*, QHash<QString, int>> sharers;
    for (const Class& type : inference_.hierarchy.classes()) {
        for (const QString& name : type.fields.keys()) {
            ++sharers[eldestOf(type)][name];
        }
    }
    for (const Class& type : inference_.hierarchy.classes()) {
        QStringList names = type.fields.keys();
        names.removeIf([&](const QString& name) {
            return type.allowedFields && !type.allowedFields->contains(name);
        });
        std::ranges::stable_sort(names, std::greater(), [&](const QString& name) {
            return sharers[eldestOf(type)][name];
        });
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
    return variable.isGlobal() &&
           (variable.isCaptured || variable.scope->module->name != "__main__");
}

// Only a Value can say that it is unbound.
Held Layout::heldAs(const Variable& variable) const {
    const bool isPlain = !isInCell(variable) && !isStatic(variable) && !variable.isDeleted &&
                         !inference_.certainty.doubtfulVariables.contains(&variable);
    return isPlain ? heldFor(inference_.of(variable)) : Held::Value;
}

Held Layout::resultHeldAs(const Function& function) const {
    return needsFrame(function) ? Held::Value : heldFor(inference_.resultOf(function));
}

bool Layout::hasHandlers(const Block& block) {
    bool isFound = false;
    Walk{.onStatement =
             [&](const Statement& statement) {
                 isFound |= statement.kind == Statement::Kind::Try ||
                            statement.kind == Statement::Kind::With;
                 return !isFound;
             },
         .onExpression = [](const Expression&) { return false; }}
        .over(block);
    return isFound;
}

} // namespace gccai::python
