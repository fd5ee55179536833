#pragma once

#include "native/python/library/library.h"

#include <QMap>

namespace gccai::python {

struct Class;
struct Thing;

/// The values that may come to some place in a program. It is empty where none does.
struct Type {
    enum Scalar : unsigned {
        None = 1,
        Bool = 2,
        Int = 4,
        Float = 8,
        Str = 16,
        Marker = 32, ///< NotImplemented and Ellipsis.
        Any = 127,
        Whole = Bool | Int,
        Number = Whole | Float
    };

    unsigned scalars = 0;
    std::vector<Thing*> things; ///< In the order of their making. Empty if it is Any.

    [[nodiscard]] bool isAny() const { return scalars == Any; }

    [[nodiscard]] bool isEmpty() const { return scalars == 0 && things.empty(); }

    [[nodiscard]] bool mayBe(unsigned some) const { return (scalars & some) != 0; }

    /// It is not empty, and is nothing but some of those.
    [[nodiscard]] bool isOnly(unsigned allowed) const {
        return scalars != 0 && (scalars & ~allowed) == 0 && things.empty();
    }

    [[nodiscard]] Thing* sole() const {
        return scalars == 0 && things.size() == 1 ? things[0] : nullptr;
    }

    /// Whether it grew.
    bool add(const Type& other);
    [[nodiscard]] Type without(unsigned some) const;

    /// As an annotation would say it: "list[float] | None".
    [[nodiscard]] QString spelled(int depth = 0) const;
};

Type operator|(Type left, const Type& right);
Type typeOf(Thing* thing);

/// All objects that one place in the program makes, or all instances of one class.
struct Thing {
    enum class Kind {
        List,
        Set,
        Dict,
        Tuple,
        Row,      ///< A tuple whose `members` are known one by one.
        Iterator, ///< Or a view. Its class is known only if it is a generator.
        Object,   ///< Of the built-in class `builtinClass`.
        Instance, ///< Of `ownClass`.
        Class,    ///< `ownClass` or `builtinClass` itself.
        Function, ///< `function` or `builtin`.
        Bound,    ///< A method: `items` is its function, and `values` its receiver.
        Property, ///< `members` are its getter, setter and deleter.
        Static,   ///< `items` is its function, as for the next.
        ClassMethod,
        Super ///< `items` is the class to go on after, and `values` the receiver.
    };

    Kind kind = Kind::List;
    size_t id = 0;
    Type items; ///< What iterating it gives.
    Type values;
    std::vector<Type> members;
    const BuiltinClass* builtinClass =
        nullptr; ///< For every kind: its values' class, if that is sure.
    Class* ownClass = nullptr;
    const Function* function = nullptr;
    const Builtin* builtin = nullptr;
    bool isHeld = false; ///< It is not only called, so a callee that may be anything may be this.

    [[nodiscard]] bool isTuple() const { return kind == Kind::Tuple || kind == Kind::Row; }
};

/// A `class` statement.
struct Class {
    struct Ancestor {
        Class* own = nullptr;
        const BuiltinClass* builtin = nullptr;

        bool operator==(const Ancestor&) const = default;
    };

    const Statement* statement = nullptr;
    Expressions bases;           ///< Without those that are only for type checkers.
    std::vector<Ancestor> order; ///< Of lookup: itself first, and `object` last.
    QString flaw;                ///< Why there is no such order.
    bool isException = false;
    std::optional<QStringList> allowedFields; ///< If it and its ancestors all have `__slots__`.

    Thing* itself = nullptr;
    Thing* instance = nullptr; ///< Null until something makes one.
    QMap<QString, Type> members;
    QMap<QString, Type> fields;

    [[nodiscard]] Scope& scope() const { return *statement->function->scope; }
};

} // namespace gccai::python
