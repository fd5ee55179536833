#pragma once

// Says in microseconds whether code looks like C or C++, so that GCC is asked only about edits that
// have a chance. It is a filter and never a judge: it expands no macro, reads no header, and
// accepts more than the language does. The grammar is in the three grammar_*.cpp files.

#include "core/syntax/declarations.h"
#include "core/syntax/lexer.h"

#include <deque>

namespace gccai {

class Recogniser {
public:
    /// The place of the first token that cannot continue `bytes`, which start at the top level.
    /// The end of the bytes if they stop too early; nothing if they parse.
    static std::optional<qsizetype> firstError(QByteArrayView bytes, Dialect dialect,
                                               const Declarations& known);

private:
    enum class Place { File, Class, Block };
    enum class Naming { Required, Optional };

    /// Counts how deep the grammar has recursed, for as long as it lives.
    class Nesting {
    public:
        explicit Nesting(int& depth) : depth_(++depth) {}
        Nesting(const Nesting&) = delete;
        Nesting& operator=(const Nesting&) = delete;
        ~Nesting() { --depth_; }
        [[nodiscard]] bool isTooDeep() const { return depth_ > 400; }

    private:
        int& depth_;
    };

    Recogniser(QByteArrayView bytes, Dialect dialect, const Declarations& known);

    const Token& at(int index);
    const Token& peek(int ahead = 0) { return at(next_ + ahead); }
    bool advance(int count = 1);
    bool accept(std::string_view spelling) { return peek().is(spelling) && advance(); }
    bool acceptName() { return peek().isName() && advance(); }
    bool passBrackets();

    // grammar_statements.cpp
    bool statement();
    bool block();
    bool keywordStatement();
    bool condition();
    bool forStatement();
    bool tryStatement();

    // grammar_declarations.cpp
    bool declaration(Place place);
    bool cxxDeclaration(Place place);
    bool declarationsUntilBrace(Place place);
    bool declarators(Place place);
    bool functionTail();
    bool specifiers();
    bool tagSpecifier();
    bool enumerators();
    bool declarator(Naming naming, Place place);
    bool declaredName();
    bool parameters();
    bool typeId();
    int afterQualifiedName(int first);
    bool startsTypeName();
    bool startsDeclaration();
    bool startsCast();

    // grammar_expressions.cpp
    bool expression();
    bool assignment();
    bool unary();
    bool primary();
    bool postfixes();
    bool cxxPrimary();
    bool arguments(std::string_view closer, bool takesTypes = false);
    bool initialiser();

    Lexer lexer_;
    bool isCxx_;
    const Declarations& known_;
    std::deque<Token> tokens_;
    int next_ = 0;
    int furthest_ = 0;
    int depth_ = 0;
};

} // namespace gccai
