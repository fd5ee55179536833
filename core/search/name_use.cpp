#include "core/search/name_use.h"

#include "core/search/library_names.h"

#include <QRegularExpression>

namespace gccai {
namespace {

/// The conversion, such as "lf", that printf or scanf applies to this argument; empty if none.
QString conversionFor(const Source& code, int use) {
    static const QRegularExpression conversion(R"(%(?:%|[-+ #0-9.]*([hlLz]*[a-zA-Z\[])))");
    const std::vector<Span> items = itemsIn(code, code.enclosing(use));
    const auto format = std::ranges::find_if(items, [&code](Span item) {
        return code[item.first].kind == Token::Kind::String &&
               code[item.first].bytes().contains('%');
    });
    if (format == items.end()) {
        return {};
    }
    auto argument = format;
    for (const auto& match :
         conversion.globalMatch(QString::fromUtf8(code.text(format->first, format->last)))) {
        if (match.hasCaptured(1) && ++argument == items.end()) {
            break;
        }
        const int first = code[argument->first].is("&") ? argument->first + 1 : argument->first;
        if (match.hasCaptured(1) && first == use &&
            operandStartingAt(code, use).last == argument->last) {
            return match.captured(1);
        }
    }
    return {};
}

QByteArray typeForConversion(const QString& conversion) {
    static const QMap<QString, QByteArray> types{
        {"f", "float"},          {"e", "float"},       {"g", "float"}, {"lf", "double"},
        {"c", "char"},           {"s", "char"},        {"[", "char"},  {"ld", "long"},
        {"li", "long"},          {"lld", "long long"}, {"d", "int"},   {"u", "unsigned"},
        {"lu", "unsigned long"}, {"zu", "size_t"}};
    return types.value(conversion);
}

/// The type of an operand that starts at a name, with a `*` for each indirection that is left.
QByteArray typeOfOperand(const Site& site, int first) {
    const Source& code = site.code;
    const Span operand = operandStartingAt(code, first);
    int name = first;
    for (int index = first; index <= operand.last; index = code.after(index)) {
        name = code[index].isName() ? index : name;
    }
    const Declaration* declaration = site.declared.of(name);
    if (declaration == nullptr || declaration->type.isEmpty()) {
        return isMathFunction(code[name].bytes()) ? "double" : "";
    }
    const bool isDereferenced = code[first - 1].is("*") && !code[first - 2].endsOperand();
    const int indirections =
        declaration->indirections() - subscriptsAt(code, name) - (isDereferenced ? 1 : 0);
    return plainTypeOf(code, *declaration) + QByteArray(std::max(0, indirections), '*');
}

/// The widest type among the operands of the value that is assigned.
QByteArray typeOfValue(const Site& site, int first) {
    static const QByteArrayList widths{"",     "char",      "int",   "unsigned",
                                       "long", "long long", "float", "double"};
    const Source& code = site.code;
    if (code[first].is("(") && code[first + 1].isSpecifier() &&
        code.partner(first) != Source::none) {
        return code.text(first + 1, code.partner(first) - 1);
    }
    QByteArray widest;
    for (int index = first;
         index < code.size() && !code[index].isOneOf(";,{") && !code[index].isComparison();
         ++index) {
        QByteArray type;
        if (code[index].isName()) {
            type = typeOfOperand(site, index);
            index = operandStartingAt(code, index).last;
        } else if (code[index].kind == Token::Kind::Number) {
            type = code[index].bytes().contains('.') ? "double" : "int";
        } else if (code[index].isLiteral()) {
            type = code[index].kind == Token::Kind::String ? "const char*" : "char";
        }
        const bool isPromoted = (type.endsWith("char") || type.endsWith("short")) &&
                                !(widest.isEmpty() && code[index + 1].isOneOf(";,)"));
        type = isPromoted ? "int" : type;
        if (!widths.contains(type)) {
            return type;
        }
        widest = widths.indexOf(type) > widths.indexOf(widest) ? type : widest;
    }
    return widest;
}

QByteArray guessType(const Site& site, const std::vector<int>& uses) {
    const Source& code = site.code;
    QByteArray assigned;
    QByteArray printed;
    for (const int use : uses) {
        const QByteArray converted = typeForConversion(conversionFor(code, use));
        if (!converted.isEmpty() && code[code.enclosing(use) - 1].text.ends_with("scanf")) {
            return converted;
        }
        printed = printed.isEmpty() ? converted : printed;
        const int next = operandStartingAt(code, use).last + 1;
        if (code[next].isAssignment() && !code[use + 1].isAny({".", "->"}) &&
            (assigned.isEmpty() || assigned == "int")) {
            assigned = typeOfValue(site, next + 1);
        }
    }
    if (printed.isEmpty() || (printed == "float" && assigned == "double")) {
        return assigned.isEmpty() ? "int" : assigned;
    }
    return assigned.endsWith('*') ? assigned : printed;
}

} // namespace

Access accessAt(const Source& code, int use) {
    const Token& next = code[operandStartingAt(code, use).last + 1];
    const Token& previous = code[use - 1];
    if (next.is("=") || (previous.is("&") && !code[use - 2].endsOperand()) ||
        (previous.is(">>") && code.dialect() == Dialect::Cxx)) {
        return Access::Write;
    }
    if (next.isAssignment() || next.isAny({"++", "--"}) || previous.isAny({"++", "--"})) {
        return Access::Update;
    }
    const bool isFilled = code[code.enclosing(use) - 1].isAny(
        {"scanf", "gets", "fgets", "strcpy", "sprintf", "getline"});
    return isFilled ? Access::Write : Access::Read;
}

int subscriptsAt(const Source& code, int use) {
    int count = 0;
    for (int index = use + 1; code[index].is("["); index = code.after(index)) {
        ++count;
    }
    return count;
}

QByteArray guessDeclaration(const Site& site, const std::vector<int>& uses) {
    const Source& code = site.code;
    QByteArray type = guessType(site, uses);
    int dimensions = 0;
    for (const int use : uses) {
        const Declaration* parameter = parameterFor(site, use);
        if (parameter != nullptr && type == "int") {
            const int indirections =
                std::max(0, parameter->indirections() - (code[use - 1].is("&") ? 1 : 0));
            const bool isAssigned =
                std::ranges::any_of(uses, [&code](int each) { return code[each + 1].is("="); });
            type = plainTypeOf(code, *parameter).replace("const ", "") +
                   QByteArray(isAssigned ? indirections : 0, '*');
            dimensions = std::max(dimensions, isAssigned ? 0 : indirections);
        }
        const bool isText = QStringList{"s", "["}.contains(conversionFor(code, use));
        dimensions = std::max(dimensions, subscriptsAt(code, use) + (isText ? 1 : 0));
    }
    const QByteArray declaration = type + ' ' + code[uses.front()].bytes();
    if (dimensions > 0 && !type.endsWith('*')) {
        return declaration +
               (dimensions == 1 ? QByteArray("[1000]") : QByteArray("[100]").repeated(dimensions));
    }
    // What is updated before it is set must start somewhere.
    const int first = uses.front();
    const bool readsItself = uses.size() > 1 && simpleStatementAt(code, first).holds(uses[1]) &&
                             !opensCondition(code, code.enclosing(first));
    if (accessAt(code, first) == Access::Write && !readsItself) {
        return declaration;
    }
    const bool multiplies =
        code[first + 1].is("*=") ||
        (readsItself && (code[uses[1] + 1].is("*") || code[uses[1] - 1].is("*")) &&
         !code.text(first, simpleStatementAt(code, first).last).contains('+'));
    return declaration + (multiplies ? " = 1" : " = 0");
}

const Declaration* parameterFor(const Site& site, int use) {
    const Source& code = site.code;
    const int opener = code.enclosing(use);
    const Declaration* function = site.declared.definitionOf(code[opener - 1].text);
    const int first = code[use - 1].is("&") ? use - 1 : use;
    int afterSubscripts = use + 1;
    while (code[afterSubscripts].is("[")) {
        afterSubscripts = code.after(afterSubscripts);
    }
    if (function == nullptr || !code[first - 1].isOneOf("(,") ||
        !code[afterSubscripts].isOneOf(",)")) {
        return nullptr;
    }
    const std::vector<Span> arguments = itemsIn(code, opener);
    const auto position =
        std::ranges::count_if(arguments, [use](Span item) { return item.last < use; });
    const std::vector<const Declaration*> parameters = parametersOf(site, *function);
    return position < std::ssize(parameters) ? parameters[position] : nullptr;
}

std::vector<const Declaration*> parametersOf(const Site& site, const Declaration& function) {
    std::vector<const Declaration*> parameters;
    for (const Declaration& declaration : site.declared.all()) {
        if (declaration.kind == Declaration::Kind::Parameter &&
            site.code.enclosing(declaration.token) == function.token + 1) {
            parameters.push_back(&declaration);
        }
    }
    return parameters;
}

QByteArray plainTypeOf(const Source& code, const Declaration& declaration) {
    int first = declaration.type.first;
    while (first < declaration.type.last && code[first].kind == Token::Kind::Qualifier &&
           !(code[first].is("const") && declaration.pointers > 0)) {
        ++first;
    }
    return code.text(first, declaration.type.last);
}

} // namespace gccai
