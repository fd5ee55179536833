#pragma once

#include "native/python/syntax/lexer.h"
#include "native/python/syntax/module.h"

namespace gccai::python {

/// Recursive descent, with each function under its rule of the grammar. Throws SyntaxError.
class Parser {
public:
    Parser(Module& module, std::u32string text, Position start);
    Block file();

private:
    using Kind = Expression::Kind;

    /// Counts one level of recursion while it lives.
    class Nesting {
    public:
        explicit Nesting(Parser& parser);

        ~Nesting() { --parser_.nesting_; }

    private:
        Parser& parser_;
    };

    // parser.cpp
    [[nodiscard]] const Token& peek(size_t ahead = 0) const;
    [[nodiscard]] bool sees(const char* text, size_t ahead = 0) const;
    [[nodiscard]] bool seesWord(const char* softKeyword) const;
    [[nodiscard]] bool seesEndOfStatement() const;
    const Token& take();
    bool accept(const char* text);
    void expect(const char* text);
    QString identifier();
    [[noreturn]] void fail(const QString& message) const;
    Expression* node(Kind kind, Position at, Expressions parts = {});
    Expression* named(Kind kind, Position at, const QString& name, Expressions parts = {});
    Expression* variable();
    Statement* statement(Statement::Kind kind, Position at);
    Function* function(const QString& name, Position at);
    [[nodiscard]] QString mangled(const QString& name) const;

    // parse_expressions.cpp
    [[nodiscard]] bool seesExpression() const;
    Expression* tupleOr(Expression* (Parser::*item)());
    Expression* assignedValue();
    Expression* yield();
    Expression* starOrNamed();
    Expression* starOrPlain();
    Expression* starOrOperand();
    Expression* namedExpression();
    Expression* expression();
    Expression* lambda();
    Expression* logical(Operator op);
    Expression* inversion();
    std::optional<Operator> comparisonOperator();
    Expression* comparison();
    Expression* binary(int lowestPrecedence = 0);
    Expression* factor();
    Expression* power();
    static std::optional<Operator> updatingOperator(const Token& token);

    // parse_primaries.cpp
    Expression* primary();
    Expression* atom();
    Expression* number();
    Expression* sequence(Kind kind, Position at, Expression* first, const char* closer);
    Expression* parenthesized(Position at);
    Expression* bracketed(Position at);
    Expression* braced(Position at);
    [[nodiscard]] bool seesComprehension() const;
    Expression* comprehension(Kind kind, Position at, Expression* value, Expression* key = nullptr);
    Expressions arguments();
    Expression* slice();

    // parse_strings.cpp
    struct StringReader;
    Expression* strings();

    // parse_statements.cpp
    void line(Block& into);
    void simpleStatement(Block& into);
    Statement* assignment();
    Statement* nameList(Statement::Kind kind, Position at);
    QString dottedName();
    void importStatement(Block& into);
    void importFrom(Block& into, Position at);
    Expression* asTarget(Expression* target) const;
    Annotation annotation();

    // parse_blocks.cpp
    Statement* compoundStatement();
    Block block();
    Statement* ifStatement();
    Statement* loop();
    Statement* tryStatement();
    [[nodiscard]] bool seesBracketedWithItems() const;
    Statement* withStatement();
    Statement* definition();
    std::vector<Parameter> parameters(const char* closer);

    // parse_patterns.cpp
    [[nodiscard]] bool seesMatch() const;
    Statement* matchStatement();
    Expression* patternList(Position at, const char* closer, bool isSequence);
    Expression* pattern();
    Expression* capture();
    Expression* closedPattern();
    Expression* patternValue();
    Expression* mappingPattern(Position at);
    Expression* classPattern(Expression* type);

    Module& module_;
    std::u32string text_;
    std::vector<Token> tokens_;
    size_t next_ = 0;
    int nesting_ = 0;
    int openElifs_ = 0;
    QString className_;
};

} // namespace gccai::python
