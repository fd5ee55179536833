// Attributes and items.

#include "native/python/typed/function_writer.h"

namespace gccai::python {
namespace {

bool isSpecialName(const QString& name) {
    return name.startsWith("__") && name.endsWith("__");
}

QString nameOfClassOfScalar(unsigned scalar) {
    return scalar == Type::Str     ? "str"
           : scalar == Type::Int   ? "int"
           : scalar == Type::Float ? "float"
                                   : "";
}

} // namespace

// That of all its values but None, if they have one.
const BuiltinClass* FunctionWriter::soleBuiltinClass(const Type& type) {
    const unsigned scalars = type.without(Type::None).scalars;
    if (scalars != 0) {
        return type.things.empty() ? Library::carried().classNamed(nameOfClassOfScalar(scalars))
                                   : nullptr;
    }
    const BuiltinClass* common = type.things.empty() ? nullptr : type.things[0]->builtinClass;
    const bool isShared = std::ranges::all_of(type.things, [&](const Thing* each) {
        return each->builtinClass == common && each->kind <= Thing::Kind::Object;
    });
    return isShared && common && !common->isException() ? common : nullptr;
}

QString FunctionWriter::certainClassName(const Type& type) {
    const BuiltinClass* sole = type.mayBe(Type::None) ? nullptr : soleBuiltinClass(type);
    return sole ? sole->name : QString();
}

bool FunctionWriter::isListOrTuple(const Type& type) {
    return certainClassName(type) == "list" || certainClassName(type) == "tuple";
}

// What CPython has and we have not must not turn into an AttributeError.
void FunctionWriter::checkAttribute(const Type& object, const QString& name, Position at) {
    const Library& library = Library::carried();
    const bool isOwn = inference_.isOwnAttribute(name);
    const bool hasBuiltins = object.without(Type::None).scalars != 0 ||
                             std::ranges::any_of(object.things, [](const Thing* each) {
                                 return !each->ownClass && each->kind != Thing::Kind::Super;
                             });
    if (isSpecialName(name) && library.membersNamed(name).empty() &&
        (!isOwn || (hasBuiltins && !object.isAny() && !name.startsWith("__wrapped")))) {
        return refuse(at, QString("the attribute '%1' is not supported here").arg(name));
    }
    const bool isKnown = isOwn || !library.membersNamed(name).empty();
    for (const auto& [className, type] : library.classes()) {
        const BuiltinClass* lacker = &type;
        const bool isSurelyThat =
            (className == "str" && object.mayBe(Type::Str)) ||
            (className == "int" && object.mayBe(Type::Whole)) ||
            (!type.isException() &&
             std::ranges::count(object.things, lacker, &Thing::builtinClass) > 0);
        const bool mayBeThat =
            object.isAny() || std::ranges::any_of(object.things, [&](const Thing* each) {
                return each->ownClass ? each->ownClass->isException && lacker->isException()
                                      : !each->builtinClass || each->builtinClass == lacker;
            });
        if (type.lacking.contains(name) &&
            ((isSurelyThat && !object.isAny()) || (mayBeThat && !isKnown))) {
            return refuse(at, QString("'%1.%2' is not supported").arg(className, name));
        }
    }
}

FunctionWriter::Code FunctionWriter::present(const Code& object, const Type& type,
                                             const QString& name) {
    return type.mayBe(Type::None)
               ? raising(cCall("py_not_none", {boxed(object), program_.name(name)}))
               : object;
}

FunctionWriter::Code FunctionWriter::getAttribute(const Code& object, const Type& type,
                                                  const QString& name, Position at,
                                                  const Type& result) {
    checkAttribute(type, name, at);
    if (const int slot = layout_.commonSlot(type, name)) {
        const bool isFloat = result.isOnly(Type::Float);
        return raising(
            cCall(isFloat ? "py_float_field" : "py_field",
                  {boxed(present(object, type, name)), QString::number(slot), program_.name(name)}),
            isFloat ? Held::Double : Held::Value);
    }
    return raising(cCall("py_get_attribute", {boxed(object), program_.lookedUpName(name)}));
}

// ABSENT deletes.
void FunctionWriter::setAttribute(const Code& object, const Type& type, const QString& name,
                                  const Code& value, Position at) {
    static const QStringList keptByRuntime = {
        "__class__",   "__dict__",    "__bases__",     "__defaults__",         "__code__",
        "__cause__",   "__context__", "__traceback__", "__suppress_context__", "__getattr__",
        "__setattr__", "__del__",     "__new__"};
    const auto mayBe = [&](const std::function<bool(const Thing*)>& test) {
        return std::ranges::any_of(type.things, test);
    };
    static const QMap<QString, QString> keptByExceptions = {
        {"args", "BaseException"}, {"errno", "OSError"},   {"strerror", "OSError"},
        {"filename", "OSError"},   {"code", "SystemExit"}, {"value", "StopIteration"},
        {"lineno", "SyntaxError"}, {"msg", "SyntaxError"}};
    const BuiltinClass* keeper = Library::carried().classNamed(keptByExceptions.value(name));
    const bool isOfException =
        keeper && mayBe([&](const Thing* each) {
            return each->ownClass ? std::ranges::count(each->ownClass->order, keeper,
                                                       &Class::Ancestor::builtin) > 0
                                  : each->kind == Thing::Kind::Object &&
                                        (name == "args" || inference_.mentions(keeper->name));
        });
    const bool renamesClass =
        (name == "__name__" || name == "__qualname__") &&
        mayBe([](const Thing* each) { return each->kind == Thing::Kind::Class; });
    if (keptByRuntime.contains(name) || isOfException || renamesClass) {
        refuse(at, QString("the attribute '%1' cannot be assigned").arg(name));
    }
    const int slot = value.text == "ABSENT" ? 0 : layout_.commonSlot(type, name);
    if (slot == 0) {
        return discard(raising(
            cCall("py_set_attribute", {boxed(object), program_.lookedUpName(name), boxed(value)}),
            Held::Void));
    }
    const Code stored = type.mayBe(Type::None) ? settled(value) : value;
    line(cCall("py_set_field",
               {boxed(present(object, type, name)), QString::number(slot), boxed(stored)}) +
         ';');
}

// The container and the key; or for a slice, the container and its three bounds.
FunctionWriter::Codes FunctionWriter::subscriptOperands(const Expression& subscript) {
    Expressions parts = subscript.parts;
    if (parts[1]->kind == Kind::Slice) {
        parts = {parts[0], parts[1]->parts[0], parts[1]->parts[1], parts[1]->parts[2]};
    }
    return operands(parts, subscript.at.line);
}

FunctionWriter::Code FunctionWriter::getItem(const Expression& subscript, const Codes& parts) {
    const Type& container = typeOf(subscript.parts[0]);
    if (container.sole() && container.sole()->kind == Thing::Kind::Class) {
        refuse(subscript.at, "a class can be subscripted only in an annotation");
    }
    if (parts.size() > 2) {
        return raising(cCall("py_get_slice", boxed(parts)));
    }
    const QString name = certainClassName(container);
    const qint64 constant = constantInteger(*subscript.parts[1]).value_or(0);
    if (name == "list" && constant < 0 && constant == qint16(constant)) {
        return raising(
            cCall("py_list_item_from_end", {boxed(parts[0]), QString::number(-constant)}));
    }
    const char* function = name == "list"    ? "py_list_item"
                           : name == "tuple" ? "py_tuple_item"
                           : name == "dict"  ? "py_dict_get_item"
                           : name == "str"   ? "py_str_get_item"
                                             : "py_get_item";
    return raising(cCall(function, boxed(parts)));
}

// ABSENT deletes.
void FunctionWriter::setItem(const Expression& subscript, const Codes& parts, const Code& value) {
    const Type& container = typeOf(subscript.parts[0]);
    const QString name = certainClassName(container);
    const char* function = parts.size() > 2         ? "py_set_slice"
                           : name == "dict"         ? "py_dict_set_item"
                           : value.text == "ABSENT" ? "py_set_item_slowly"
                           : name == "list"         ? "py_set_list_item"
                                                    : "py_set_item";
    discard(raising(cCall(function, boxed(parts) + QStringList{boxed(value)}), Held::Void));
}

} // namespace gccai::python
