// The forms that types are written in get CPython's spacing and quotes. Any other keeps its source.

#include "native/python/capi/function_writer.h"
#include "native/python/syntax/lexer.h"

namespace gccai::python::capi {
namespace {

class AnnotationSpeller {
public:
    bool hasGivenUp = false;

    QString spell(const Expression& expression) {
        using enum Expression::Kind;
        static const QHash<Expression::Kind, QString> words = {
            {None, "None"}, {True, "True"}, {False, "False"}, {Ellipsis, "..."}};
        const Expressions& parts = expression.parts;
        switch (expression.kind) {
        case Name:
            return expression.name;
        case Integer:
            return expression.integer ? QString::number(*expression.integer) : giveUp();
        case String:
            return quoted(fromCodePoints(expression.text));
        case Attribute:
            return primary(*parts[0]) + '.' + expression.name;
        case Subscript:
            return primary(*parts[0]) + '[' + index(*parts[1]) + ']';
        case Call:
            return primary(*parts[0]) + '(' + list({parts.begin() + 1, parts.end()}) + ')';
        case Keyword:
            return (expression.name.isEmpty() ? "**" : expression.name + '=') + spell(*parts[0]);
        case Starred:
            return '*' + spell(*parts[0]);
        case List:
            return '[' + list(parts) + ']';
        case Tuple:
            return '(' + list(parts) + (parts.size() == 1 ? ",)" : ")");
        case Unary:
            return expression.op == Operator::Negate && parts[0]->kind == Integer
                       ? '-' + spell(*parts[0])
                       : giveUp();
        case Binary:
            return expression.op == Operator::BitOr && parts[1]->kind != Binary
                       ? spell(*parts[0]) + " | " + spell(*parts[1])
                       : giveUp();
        default:
            return words.contains(expression.kind) ? words[expression.kind] : giveUp();
        }
    }

private:
    QString giveUp() {
        hasGivenUp = true;
        return {};
    }

    QString primary(const Expression& expression) {
        using enum Expression::Kind;
        const bool needsBrackets =
            expression.kind == Binary || expression.kind == Unary || expression.kind == Integer;
        return needsBrackets ? giveUp() : spell(expression);
    }

    QString index(const Expression& expression) {
        const bool isBare = expression.kind == Expression::Kind::Tuple && !expression.parts.empty();
        return isBare ? list(expression.parts) + (expression.parts.size() == 1 ? "," : "")
                      : spell(expression);
    }

    QString list(const Expressions& items) {
        QStringList spelled;
        for (const Expression* item : items) {
            spelled.append(spell(*item));
        }
        return spelled.join(", ");
    }

    QString quoted(const QString& text) {
        const QChar quote = text.contains('\'') ? '"' : '\'';
        const bool needsEscapes = std::ranges::any_of(text, [&](QChar letter) {
            return !letter.isPrint() || letter == '\\' || letter == quote;
        });
        return needsEscapes ? giveUp() : quote + text + quote;
    }
};

} // namespace

QString spellAnnotation(const Annotation& annotation) {
    AnnotationSpeller speller;
    const QString text = speller.spell(*annotation.value);
    return speller.hasGivenUp ? annotation.source : text;
}

} // namespace gccai::python::capi
