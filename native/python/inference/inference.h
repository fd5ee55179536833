#pragma once

// Finds the Type of every variable and expression of a whole program. It walks the program again
// and again, letting values flow into variables, parameters, results, attributes and containers,
// until nothing grows. It heeds neither the order of statements nor annotations, and it is sound:
// what it cannot follow is Any, which stands for every Thing. So generated code may rely on it.

#include "native/python/inference/certainty.h"
#include "native/python/inference/constants.h"
#include "native/python/inference/hierarchy.h"

namespace gccai::python {

/// The calls that the compiler does itself, since they have a name that must be known to it.
enum class SpecialCall { No, GetAttribute, SetAttribute, HasAttribute, DeleteAttribute, BareSuper };

class Inference {
public:
    Inference(Program& program, std::vector<Diagnostic>& refusals);

    const References references;
    const Certainty certainty;
    Hierarchy hierarchy;

    [[nodiscard]] const Type& of(const Expression& expression) const;
    [[nodiscard]] const Type& of(const Variable& variable) const;
    [[nodiscard]] const Type& resultOf(const Function& function) const;
    [[nodiscard]] Type returnedBy(const Function& function) const; ///< A generator function's too.
    [[nodiscard]] SpecialCall specialCall(const Expression& call) const;

    struct Member {
        Type type;
        bool isCertain = false; ///< One of the program's classes surely has it.
        const Builtin* builtin = nullptr;
    };

    /// Looked up in its order, from the ancestor with that index.
    [[nodiscard]] Member memberOf(const Class& type, const QString& name, size_t first = 0) const;

    /// Whether anything in the program defines or sets an attribute of that name.
    [[nodiscard]] bool isOwnAttribute(const QString& name) const {
        return ownAttributes_.contains(name);
    }

    [[nodiscard]] bool mentions(const QString& name) const {
        return mentionedNames_.contains(name);
    }

    /// Whether it may call a built-in class that it does not name.
    [[nodiscard]] bool mayCallAnyClass() const;

    /// The function whose first parameter a bare `super()` in that scope means; null if none.
    static const Function* methodAround(const Scope* scope);

private:
    using Kind = Expression::Kind;

    struct Arguments {
        std::vector<Type> positional;
        Type spread; ///< Any number of further ones.
        std::vector<std::pair<QString, Type>> keywords;
        Type spreadKeywords;
    };

    // inference.cpp
    void survey(const Module& module);
    void flow(Type& into, const Type& from);
    Thing* thing(Thing::Kind kind, const void* tag = nullptr);
    Thing* lastingThing(Thing::Kind kind, const void* key);
    Type container(Thing::Kind kind, const Type& items, const Type& values = {},
                   const void* tag = nullptr);
    Type row(const std::vector<Type>& members, const void* tag = nullptr);
    Type instanceOf(const BuiltinClass* type);
    Type classThing(const BuiltinClass* type);
    std::vector<Thing*> thingsOf(const Type& type);
    Type held(Type type);

    // infer_statements.cpp
    void run(const Block& block);
    void run(const Statement& statement);
    void assign(const Expression& target, const Type& value);
    void unpack(const Expression& target, const Type& value);
    Type define(const Function& function);
    Type defineClass(const Statement& statement);
    void runTry(const Statement& statement);
    void callSpecialMethods(Class& type);

    // infer_expressions.cpp
    Type infer(const Expression* expression);
    Type inferCallee(const Expression& expression);
    Type compute(const Expression& expression);
    Type valueOf(const Reference& reference);
    Type read(const Expression& name);
    Type display(const Expression& expression);
    Type comprehension(const Expression& expression);
    Type inferCall(const Expression& expression);
    Type inferSpecialCall(const Expression& expression);

    // infer_operators.cpp
    Type unary(const Expression& expression);
    Type comparison(const Expression& expression);
    Type binary(Operator op, const Type& left, const Type& right, bool isInPlace,
                bool isRightNatural = false);
    Type combined(Operator op, Thing& left, const Type& right, bool isInPlace);
    Type itemsOf(const Type& iterable);
    Type nextOf(const Type& iterator);
    Type valuesOf(const Type& mapping);
    Type item(const Type& container, const Expression& index);
    void setItem(const Type& container, const Expression& index, const Type& value);
    void store(const Type& container, const Type& items, const Type& values);

    // infer_attributes.cpp
    Type attribute(const Type& object, const QString& name);
    Type attributeOfAnything(const QString& name);
    Type attributeOfThing(Thing& object, const QString& name);
    Type attributeOfSuper(const Thing& super, const QString& name);
    Type bind(const Member& member, const Type& receiver, const Class& type);
    Type bindBuiltin(const Builtin* builtin, const Type& receiver);
    Type bound(Thing* function, const Type& receiver);
    void setAttribute(const Type& object, const QString& name, const Type& value);
    Type callSpecial(const Type& object, const QString& name, const Arguments& arguments);

    // infer_calls.cpp
    Type call(const Type& callee, const Arguments& arguments);
    void noteBlindCall(const Arguments& arguments);
    void makeBlindCalls();
    Type callThing(Thing& callee, const Arguments& arguments);
    Type callFunction(const Function& function, const Arguments& arguments);
    Type construct(Class& type, const Arguments& arguments);

    // infer_builtins.cpp
    struct Application;
    Type callBuiltin(const Builtin& builtin, const Arguments& arguments);

    const Library& library_ = Library::carried();
    std::unordered_map<const Expression*, Type> expressions_;
    std::unordered_map<const Variable*, Type> variables_;
    std::unordered_map<const Function*, Type> results_;
    QMap<QString, Type> extras_; ///< Attributes of functions, and of built-in exceptions.
    std::deque<Thing> things_;
    std::map<std::tuple<Thing::Kind, const void*, const void*>, Thing*> thingsBySite_;
    std::map<QString, Arguments> blindCalls_;
    QHash<QString, Type> blindAttributes_; ///< As found in this round.
    QSet<QString> ownAttributes_;
    QSet<QString> deletedAttributes_;
    QSet<QString> mentionedNames_;

    const void* site_ = nullptr; ///< The node whose things are being made.
    const Scope* scope_ = nullptr;
    Thing* collected_ = nullptr; ///< By the innermost comprehension.
    std::vector<const Thing*> beingCalled_;
    bool hasGrown_ = false;
};

} // namespace gccai::python
