#include "native/python/capi/constant_pool.h"

namespace gccai::python::capi {
namespace {

// CPython interns the constants that look like names.
bool looksLikeName(std::u32string_view text) {
    return std::ranges::all_of(text, [](char32_t point) {
        return point == '_' || (point < 0x80 && QChar::isLetterOrNumber(point));
    });
}

QString describeBytes(const char* kind, const QByteArray& bytes) {
    return QString("%1, %2, ").arg(kind).arg(bytes.size()) + cString(bytes);
}

bool isRealLiteral(const Expression& expression) {
    return expression.kind == Expression::Kind::Integer ||
           expression.kind == Expression::Kind::Float;
}

} // namespace

QString ConstantPool::add(const QString& hint, const QString& description) {
    QString& name = byDescription_[description];
    if (name.isEmpty()) {
        name = names_.make(hint);
        descriptions_.append(description);
    }
    return name;
}

QString ConstantPool::string(std::u32string_view text) {
    constexpr qsizetype longestHint = 24;
    const QByteArray bytes = utf8Of(text);
    const QString start = QString::fromUtf8(bytes.left(longestHint)).simplified().replace(' ', '_');
    return looksLikeName(text) ? add("k_" + bytes, describeBytes("NAME_CONSTANT", bytes))
                               : add("k_text_" + start, describeBytes("TEXT_CONSTANT", bytes));
}

QString ConstantPool::strings(const QStringList& texts) {
    QStringList items;
    for (const QString& text : texts) {
        items.append(string(text));
    }
    return collection("k_names_" + texts.mid(0, 3).join('_'), "TUPLE_CONSTANT", items);
}

bool ConstantPool::isConstant(const Expression& expression) {
    using enum Expression::Kind;
    switch (expression.kind) {
    case None:
    case True:
    case False:
    case Ellipsis:
    case Integer:
    case Float:
    case Imaginary:
    case String:
    case Bytes:
        return true;
    case Unary:
        return expression.op == Operator::Negate && isRealLiteral(*expression.parts[0]);
    case Tuple:
        return areConstant(expression.parts);
    default:
        return false;
    }
}

bool ConstantPool::areConstant(const Expressions& items) {
    return std::ranges::all_of(items, [](const Expression* item) { return isConstant(*item); });
}

QString ConstantPool::number(const Expression& literal, bool isNegated) {
    const QString minus = isNegated ? "minus_" : "";
    if (literal.kind == Expression::Kind::Integer) {
        const QString digits = literal.integer ? QString::number(*literal.integer) : literal.name;
        return add("k_int_" + minus + digits,
                   describeBytes("INT_CONSTANT", (isNegated ? "-" : "") + digits.toLatin1()));
    }
    const bool isReal = literal.kind == Expression::Kind::Float;
    return add((isReal ? "k_float_" : "k_imaginary_") + minus + QString::number(literal.number),
               QString(isReal ? "FLOAT" : "IMAGINARY") +
                   "_CONSTANT, .number = " + cDouble(isNegated ? -literal.number : literal.number));
}

QString ConstantPool::constant(const Expression& expression) {
    using enum Expression::Kind;
    switch (expression.kind) {
    case None:
        return "none_constant";
    case True:
        return "true_constant";
    case False:
        return "false_constant";
    case Ellipsis:
        return "ellipsis_constant";
    case String:
        return string(expression.text);
    case Bytes: {
        const std::string bytes(expression.text.begin(), expression.text.end());
        return add("k_bytes", describeBytes("BYTES_CONSTANT", QByteArray::fromStdString(bytes)));
    }
    case Tuple:
        return tuple(expression.parts);
    case Unary:
        return number(*expression.parts[0], true);
    default:
        return number(expression, false);
    }
}

QStringList ConstantPool::constants(const Expressions& items) {
    QStringList names;
    for (const Expression* item : items) {
        names.append(constant(*item));
    }
    return names;
}

QString ConstantPool::collection(const QString& hint, const char* kind, const QStringList& items) {
    QString description = QString("%1, %2").arg(kind).arg(items.size());
    if (!items.isEmpty()) {
        description += ", .items = (Value* const[]){&" + items.join(", &") + '}';
    }
    return add(hint, description);
}

QString ConstantPool::tuple(const Expressions& items) {
    return collection("k_tuple", "TUPLE_CONSTANT", constants(items));
}

QString ConstantPool::frozenSet(const Expressions& items) {
    return collection("k_set", "FROZEN_SET_CONSTANT", constants(items));
}

void ConstantPool::write(CSource& source) const {
    for (const QString& description : descriptions_) {
        source.add("static Value " + byDescription_[description] + ';');
    }
    source.add("");
    source.add("static const Constant constants[] = {");
    for (const QString& description : descriptions_) {
        source.add("{&" + byDescription_[description] + ", " + description + "},");
    }
    source.add("{0}");
    source.add("};");
}

} // namespace gccai::python::capi
