#include "native/python/inference/hierarchy.h"

#include "native/python/syntax/lexer.h"
#include "native/python/syntax/walk.h"

namespace gccai::python {
namespace {

using Order = std::vector<Class::Ancestor>;

Order orderOfBuiltin(const BuiltinClass* type) {
    Order order;
    for (; type; type = type->base) {
        order.push_back({.builtin = type});
    }
    return order;
}

// C3: the next is the first head that is in no list's tail. What is left in `lists` has no order.
Order merged(std::vector<Order>& lists) {
    const auto isInNoTail = [&](const Order& candidate) {
        return std::ranges::none_of(lists, [&](const Order& list) {
            return std::find(list.begin() + 1, list.end(), candidate[0]) != list.end();
        });
    };
    Order order;
    while (true) {
        std::erase_if(lists, [](const Order& list) { return list.empty(); });
        const auto next = std::ranges::find_if(lists, isInNoTail);
        if (next == lists.end()) {
            return order;
        }
        order.push_back(next->front());
        std::ranges::for_each(lists, [&](Order& list) { std::erase(list, order.back()); });
    }
}

QString flawOf(const std::vector<Order>& unmerged) {
    QStringList names;
    for (const Order& list : unmerged) {
        names.append(list[0].own ? list[0].own->statement->function->name : list[0].builtin->name);
    }
    names.removeDuplicates();
    return "Cannot create a consistent method resolution\norder (MRO) for bases " +
           names.join(", ");
}

std::optional<QStringList> allowedFieldsOf(const Class& type) {
    QStringList names;
    for (const Class::Ancestor& ancestor : type.order) {
        const Variable* variable =
            ancestor.own ? ancestor.own->scope().byName.value("__slots__") : nullptr;
        if (ancestor.own ? !variable : ancestor.builtin->base != nullptr) {
            return std::nullopt;
        }
        for (const Statement* statement :
             ancestor.own ? ancestor.own->statement->function->body : Block()) {
            if (statement->target() && statement->target()->variable == variable) {
                Walk{.onExpression = [&](const Expression& part) {
                    names << mangledInClass(ancestor.own->statement->function->name,
                                            fromCodePoints(part.text));
                    return true;
                }}.over(statement->value);
            }
        }
    }
    return names.contains("__dict__") ? std::nullopt : std::optional(names);
}

} // namespace

Hierarchy::Hierarchy(const Program& program, const References& references,
                     std::vector<Diagnostic>& refusals)
    : references_(references), refusals_(refusals) {
    for (const auto& module : program.modules) {
        Walk{.onStatement =
                 [&](const Statement& statement) {
                     if (statement.kind == Statement::Kind::Class) {
                         describe(statement);
                     }
                     return true;
                 },
             .entersFunctions = true}
            .over(module->top.body);
    }
}

// Empty if it does not count.
Order Hierarchy::orderOfBase(const Expression& base, const Module& module) {
    const bool isGeneric = base.kind == Expression::Kind::Subscript;
    const Expression& named = isGeneric ? *base.parts[0] : base;
    const Reference reference = references_.of(named);
    if (reference.kind == Reference::Kind::Typing &&
        (reference.name == "Generic" || reference.name == "Protocol")) {
        return {};
    }
    if (reference.type && (reference.type->isException() || !reference.type->base)) {
        return orderOfBuiltin(reference.type);
    }
    if (const Statement* statement = references_.classStatementOf(named);
        statement && !describe(*statement).order.empty()) {
        return describe(*statement).order;
    }
    refusals_.push_back(module.diagnostic(
        base.at, base.kind == Expression::Kind::Keyword
                     ? QString("a class cannot have a metaclass, or other keywords")
                 : reference.type
                     ? QString("a class cannot derive from '%1'").arg(reference.type->name)
                     : "a base must be an exception, or a name that one 'class' statement binds"));
    return {};
}

Class& Hierarchy::describe(const Statement& statement) {
    if (byStatement_.contains(&statement)) {
        return of(statement);
    }
    Class& type = classes_.emplace_back(Class{.statement = &statement});
    byStatement_[&statement] = &type;
    std::vector<Order> lists;
    Order bases;
    for (Expression* base : statement.arguments) {
        if (const Order order = orderOfBase(*base, *type.scope().module); !order.empty()) {
            type.bases.push_back(base);
            lists.push_back(order);
            bases.push_back(order[0]);
        }
    }
    const Order root = orderOfBuiltin(Library::carried().classNamed("object"));
    lists.push_back(bases.empty() ? root : bases);
    type.order = merged(lists);
    if (!lists.empty()) {
        type.flaw = flawOf(lists);
        type.order = root;
    }
    type.order.insert(type.order.begin(), {.own = &type});
    type.isException = std::ranges::any_of(type.order, [](const Class::Ancestor& ancestor) {
        return ancestor.builtin && ancestor.builtin->isException();
    });
    type.allowedFields = allowedFieldsOf(type);
    return type;
}

} // namespace gccai::python
