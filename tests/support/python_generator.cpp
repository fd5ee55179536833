#include "tests/support/python_generator.h"

#include "tests/support/python_generator_grammar.h"
#include "tests/support/random_text.h"

#include <algorithm>
#include <utility>

namespace gccai::test {
namespace {

/// Carries out the orders that python_generator_grammar.h describes. No expression here draws two
/// random numbers, since C++ compilers differ in which they would draw first.
class PythonWriter {
public:
    explicit PythonWriter(quint32 seed) : random_(seed) {}

    QString expand(const QString& ruleName) {
        const auto rule = pythonGrammar().constFind(ruleName);
        if (rule == pythonGrammar().cend()) {
            qFatal("The Python grammar has no rule '%s'.", qPrintable(ruleName));
        }
        const Place outer = place_;
        int& depth = rule->isExpression ? place_.expressionDepth : place_.statementDepth;
        // Nesting grows rarer with depth, and stops at `deepest`.
        const bool nests = !rule->nesting.isEmpty() && random_.below(deepest + 1) > depth;
        depth += nests ? 1 : 0;
        const QString text = fill(pick(nests ? rule->nesting : rule->plain));
        place_ = outer;
        return text;
    }

private:
    static constexpr int deepest = 3;

    struct Variable {
        QString name;
        QString type;
        int functionDepth = 0;
    };

    /// What holds until the end of the choice that is being filled in.
    struct Place {
        QList<Variable> variables;
        int functionDepth = 0;
        int statementDepth = 0;
        int expressionDepth = 0;
        bool inLoop = false;
    };

    using Kept = QHash<QString, QString>;

    int indexBelow(qsizetype size) { return random_.below(static_cast<int>(size)); }
    QString pick(const QStringList& choices) { return choices[indexBelow(choices.size())]; }

    QString fill(const QString& choice) {
        Kept kept;
        QString text;
        bool isOrder = false;
        for (const QString& piece : choice.split('`')) {
            text += isOrder ? continuing(text, carryOut(piece.split(' '), kept)) : piece;
            isOrder = !isOrder;
        }
        return text;
    }

    /// `addition`, with its later lines indented like the last line of `text`.
    static QString continuing(const QString& text, QString addition) {
        QString lineStart = "\n";
        for (qsizetype at = text.lastIndexOf('\n') + 1; at < text.size() && text[at] == ' '; ++at) {
            lineStart += ' ';
        }
        return addition.replace('\n', lineStart);
    }

    QString carryOut(const QStringList& order, Kept& kept) {
        const QString& verb = order[0];
        if (verb == "let") {
            const QString value = carryOut(order.mid(2), kept);
            kept[order[1]] = value;
        } else if (verb == "name") {
            kept[order[1]] = order[1] + QString::number(++nameCount_);
        } else if (verb == "declare") {
            place_.variables.append({kept[order[1]], order[2], place_.functionDepth});
        } else if (verb == "new") {
            carryOut({"name", order[1]}, kept);
            carryOut({"declare", order[1], order[2]}, kept);
        } else if (verb == "enter") {
            ++place_.functionDepth;
            place_.inLoop = false;
        } else {
            return kept.contains(verb) ? kept[verb] : textFor(verb, order.value(1));
        }
        return {};
    }

    QString textFor(const QString& verb, const QString& argument) {
        if (verb == "read") {
            return variableOf(argument).name;
        }
        if (verb == "write") {
            return assignable(argument);
        }
        if (verb == "body") {
            return functionBody(argument);
        }
        if (verb == "loop") {
            const bool wasInLoop = std::exchange(place_.inLoop, true);
            const QString block = expand("loop_block");
            place_.inLoop = wasInLoop;
            return block;
        }
        if (verb == "jump") {
            if (place_.inLoop) {
                return expand("loop_exit");
            }
            return expand(place_.functionDepth > 0 ? "function_exit" : "module_exit");
        }
        return expand(verb);
    }

    /// The innermost are the likeliest, so that parameters and loop variables get used.
    Variable variableOf(const QString& type) {
        QList<Variable> fitting = place_.variables;
        fitting.removeIf([&](const Variable& variable) { return variable.type != type; });
        const int first = indexBelow(fitting.size());
        const int second = indexBelow(fitting.size());
        return fitting[std::max(first, second)];
    }

    QString assignable(const QString& type) {
        const Variable variable = variableOf(type);
        if (variable.functionDepth < place_.functionDepth) {
            outerNames_ += (variable.functionDepth == 0 ? "global " : "nonlocal ") + variable.name;
        }
        return variable.name;
    }

    QString functionBody(const QString& ruleName) {
        const QStringList enclosing = std::exchange(outerNames_, {});
        const QString statements = expand(ruleName);
        QStringList lines = std::exchange(outerNames_, enclosing);
        lines.removeDuplicates();
        lines += statements;
        return lines.join('\n');
    }

    RandomText random_;
    Place place_;
    QStringList outerNames_; ///< The global and nonlocal lines that the current function needs.
    int nameCount_ = 0;
};

} // namespace

QString generatePythonProgram(quint32 seed) {
    QStringList lines = PythonWriter(seed).expand("program").split('\n');
    lines.removeIf([](const QString& line) { return line.trimmed().isEmpty(); });
    return lines.join('\n') + '\n';
}

} // namespace gccai::test
