#pragma once

#include <QHash>
#include <QStringList>

// The grammar that random Python programs are drawn from. In its text, a line "name:" begins a
// rule, "| " a plain choice, and "+ " a choice that nests, which is only taken above a certain
// depth. A choice goes on in the lines that are indented by two spaces. "name: a b c" is short for
// three plain choices, and "#" begins a comment.
// A choice is Python with orders between backticks, which are carried out from left to right:
//
//   `RULE`            a choice of that rule
//   `read TYPE`       a variable of that type
//   `write TYPE`      the same, to assign to: the function declares it global or nonlocal if needed
//   `let X ORDER`     keeps what ORDER gives, and `X` then writes it
//   `name X`          keeps a fresh name
//   `declare X TYPE`  makes that name a variable, until the end of this choice
//   `new X TYPE`      both of these
//   `enter`           the rest of this choice is in a new function
//   `body RULE`       the whole body of that function, with its global and nonlocal lines
//   `loop`            a block in which break and continue are allowed
//   `jump`            a way out that is allowed here

namespace gccai::test {

struct PythonRule {
    QStringList plain;
    QStringList nesting;
    bool isExpression = false; ///< Expressions and statements count their depth apart.
};

const QHash<QString, PythonRule>& pythonGrammar();

extern const char* const pythonExpressionRules;
extern const char* const pythonStatementRules;
extern const char* const pythonDefinitionRules;
extern const char* const pythonProgramRules;

} // namespace gccai::test
