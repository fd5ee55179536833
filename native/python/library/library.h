#pragma once

// The built-in functions, methods and classes, as the runtime's `//:` comments declare them. The
// notation is described in docs/python.md.

#include "native/python/syntax/tree.h"

#include <QMap>
#include <QSet>

#include <map>

namespace gccai::python {

/// What C type something is held in.
enum class Held { Value, Double, Bool, Integer, Void };

/// A rule for the type of a result, such as `list(items(iterable))`. A union is a call of "|".
struct Term {
    QString name;
    bool isCall = false;
    std::vector<Term> arguments;
};

struct Signature {
    struct Formal {
        QString name;
        Parameter::Kind kind = Parameter::Kind::Ordinary;
        bool isOptional = false;
        Held held = Held::Value;
    };

    QString symbol;
    std::vector<Formal> parameters;
    Held resultHeld = Held::Value;
    Term result;
};

/// A function, a method or an attribute.
struct Builtin {
    QString owner; ///< A class or a module; empty for a global.
    QString name;
    bool isAttribute = false;
    bool takesSelf = false;
    std::vector<Signature> signatures; ///< The first that fits is taken. The last fits every call.

    [[nodiscard]] QString fullName() const { return owner.isEmpty() ? name : owner + '.' + name; }
};

struct BuiltinClass {
    QString name;
    QString symbol;
    const BuiltinClass* base = nullptr; ///< Null for `object` alone.
    QSet<QString> lacking;              ///< Attributes that only CPython's has.

    [[nodiscard]] bool isException() const {
        return name == "BaseException" || (base && base->isException());
    }
};

class Library {
public:
    static const Library& carried();

    /// "len", "str.split" or "math.pi"; null if there is none.
    [[nodiscard]] const Builtin* find(const QString& fullName) const;
    [[nodiscard]] const Builtin* memberOf(const BuiltinClass& type, const QString& name) const;
    [[nodiscard]] std::vector<const Builtin*> membersNamed(const QString& name) const;
    [[nodiscard]] QStringList namesIn(const QString& module) const;

    [[nodiscard]] const BuiltinClass* classNamed(const QString& name) const;
    [[nodiscard]] const BuiltinClass*
    globalClass(const QString& name) const; ///< One that is not hidden.

    [[nodiscard]] const std::map<QString, BuiltinClass>& classes() const { return classes_; }

    /// The attribute names that the runtime has constants for, in their order, with those
    /// constants.
    [[nodiscard]] const std::vector<std::pair<QString, QString>>& fixedNames() const {
        return fixedNames_;
    }

private:
    Library();
    void declare(const QString& declaration, const QString& symbol, const QString& code);

    std::map<QString, Builtin> builtins_;
    std::map<QString, BuiltinClass> classes_;
    QHash<QString, std::vector<const Builtin*>> members_;
    QMap<QString, const BuiltinClass*> globalClasses_;
    std::vector<std::pair<QString, QString>> fixedNames_;
};

} // namespace gccai::python
