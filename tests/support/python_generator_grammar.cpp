#include "tests/support/python_generator_grammar.h"

namespace gccai::test {
namespace {

void addPythonRules(QHash<QString, PythonRule>& grammar, const QString& text, bool isExpression) {
    PythonRule* rule = nullptr;
    QStringList* choices = nullptr;
    for (const QString& line : text.split('\n', Qt::SkipEmptyParts)) {
        if (line.startsWith("| ") || line.startsWith("+ ")) {
            choices = line.startsWith('|') ? &rule->plain : &rule->nesting;
            choices->append(line.mid(2));
        } else if (line.startsWith("  ")) {
            choices->last() += '\n' + line.mid(2);
        } else if (!line.startsWith('#')) {
            rule = &grammar[line.section(':', 0, 0)];
            rule->plain += line.section(':', 1).split(' ', Qt::SkipEmptyParts);
            rule->isExpression = isExpression;
        }
    }
}

} // namespace

const QHash<QString, PythonRule>& pythonGrammar() {
    static const QHash<QString, PythonRule> grammar = [] {
        QHash<QString, PythonRule> rules;
        addPythonRules(rules, pythonExpressionRules, true);
        addPythonRules(rules, pythonStatementRules, false);
        addPythonRules(rules, pythonDefinitionRules, false);
        addPythonRules(rules, pythonProgramRules, false);
        return rules;
    }();
    return grammar;
}

} // namespace gccai::test
