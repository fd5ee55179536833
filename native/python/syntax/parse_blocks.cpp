// The statements that hold others.

#include "native/python/syntax/parser.h"

namespace gccai::python {

// Null if what comes is a simple statement.
Statement* Parser::compoundStatement() {
    const size_t keyword = sees("async") ? 1 : 0;
    if (sees("if")) {
        return ifStatement();
    }
    if (sees("while") || sees("for", keyword)) {
        return loop();
    }
    if (sees("try")) {
        return tryStatement();
    }
    if (sees("with", keyword)) {
        return withStatement();
    }
    if (sees("@") || sees("class") || sees("def", keyword)) {
        return definition();
    }
    return seesMatch() ? matchStatement() : nullptr;
}

// ":" (simple-statements | NEWLINE INDENT line+ DEDENT)
Block Parser::block() {
    const Nesting nesting(*this);
    expect(":");
    Block body;
    if (peek().kind != Token::Kind::Newline) {
        const Position at = peek().at;
        line(body);
        if (!body[0]->body.empty() || body[0]->function) {
            throw SyntaxError{at, "this statement needs a line of its own"};
        }
        return body;
    }
    take();
    if (peek().kind != Token::Kind::Indent) {
        fail("expected an indented block");
    }
    take();
    while (peek().kind != Token::Kind::Dedent) {
        line(body);
    }
    take();
    return body;
}

// ("if" | "elif") named-expression block (elif-statement | "else" block)?
Statement* Parser::ifStatement() {
    Statement* result = statement(Statement::Kind::If, take().at);
    result->value = namedExpression();
    result->body = block();
    if (sees("elif")) {
        if (++openElifs_ > deepestTree) {
            fail(QString("there may be %1 'elif' in a chain at most").arg(deepestTree));
        }
        result->otherwise = {ifStatement()};
        --openElifs_;
    } else if (accept("else")) {
        result->otherwise = block();
    }
    return result;
}

// ("while" named-expression | "async"? "for" targets "in" expressions) block ("else" block)?
Statement* Parser::loop() {
    Statement* result = statement(Statement::Kind::While, peek().at);
    result->isAsync = accept("async");
    if (accept("for")) {
        result->kind = Statement::Kind::For;
        result->targets = {asTarget(tupleOr(&Parser::starOrOperand))};
        expect("in");
        result->value = tupleOr(&Parser::starOrPlain);
    } else {
        take();
        result->value = namedExpression();
    }
    result->body = block();
    if (accept("else")) {
        result->otherwise = block();
    }
    return result;
}

// "try" block ("except" "*"? (expression ("as" NAME)?)? block)* ("else" block)? ("finally" block)?
Statement* Parser::tryStatement() {
    Statement* result = statement(Statement::Kind::Try, take().at);
    result->body = block();
    while (sees("except")) {
        if (!result->clauses.empty() && !result->clauses.back().test) {
            throw SyntaxError{result->clauses.back().at, "default 'except:' must be last"};
        }
        Clause clause = {.at = take().at};
        result->catchesGroups |= accept("*");
        clause.test = sees(":") ? nullptr : expression();
        clause.target = accept("as") ? variable() : nullptr;
        clause.body = block();
        result->clauses.push_back(clause);
    }
    if (!result->clauses.empty() && accept("else")) {
        result->otherwise = block();
    }
    if (accept("finally")) {
        result->finally = block();
    } else if (result->clauses.empty()) {
        fail("expected 'except' or 'finally' block");
    }
    return result;
}

// In `with (a as b, c):` the parentheses hold the items, and in `with (a or b) as c:` they do not.
bool Parser::seesBracketedWithItems() const {
    if (!sees("(") || sees(")", 1) || sees("yield", 1)) {
        return false;
    }
    size_t ahead = 1;
    for (int open = 1; open > 0; ++ahead) {
        open += int(sees("(", ahead)) - int(sees(")", ahead));
    }
    return sees(":", ahead);
}

// "async"? "with" expression ("as" target)? ("," ...)* block
Statement* Parser::withStatement() {
    const bool isAsync = accept("async");
    take();
    const bool isBracketed = seesBracketedWithItems() && accept("(");
    Block outermost;
    Block* innermost = &outermost;
    const int nestingAround = nesting_;
    do {
        Statement* item = innermost->emplace_back(statement(Statement::Kind::With, peek().at));
        item->isAsync = isAsync;
        item->value = namedExpression();
        if (accept("as")) {
            item->targets = {asTarget(primary())};
        }
        innermost = &item->body;
        ++nesting_;
    } while (accept(",") && !(isBracketed && sees(")")));
    if (isBracketed) {
        expect(")");
    }
    *innermost = block();
    nesting_ = nestingAround;
    return outermost[0];
}

// ("@" named-expression NEWLINE)* ("class" NAME ("(" arguments)? |
//                                  "async"? "def" NAME "(" parameters ("->" annotation)?) block
Statement* Parser::definition() {
    Expressions decorators;
    while (accept("@")) {
        decorators.push_back(namedExpression());
        if (peek().kind != Token::Kind::Newline) {
            fail("invalid syntax");
        }
        take();
    }
    const bool isClass = sees("class");
    Statement* result =
        statement(isClass ? Statement::Kind::Class : Statement::Kind::Def, peek().at);
    result->decorators = decorators;
    result->isAsync = accept("async");
    expect(isClass ? "class" : "def");
    result->function = function(peek().text, result->at);
    result->function->isAsync = result->isAsync;
    result->targets = {variable()};
    const QString classAround = className_;
    if (isClass) {
        result->arguments = accept("(") ? arguments() : Expressions();
        className_ = result->function->name;
    } else {
        expect("(");
        result->function->parameters = parameters(")");
        result->function->result = accept("->") ? annotation() : Annotation();
    }
    result->function->body = block();
    className_ = classAround;
    return result;
}

// (("/" | "*" | ("*" | "**")? NAME (":" annotation)? ("=" expression)?) ",")* closer
std::vector<Parameter> Parser::parameters(const char* closer) {
    using enum Parameter::Kind;
    std::vector<Parameter> list;
    Parameter::Kind usual = Ordinary;
    for (; !sees(closer); sees(closer) ? void() : expect(",")) {
        if ((!list.empty() && list.back().kind == Keywords) ||
            (usual != Ordinary && (sees("*") || sees("/")))) {
            fail("this parameter comes too late");
        }
        if (!list.empty() && accept("/")) {
            std::ranges::for_each(list, [](Parameter& earlier) { earlier.kind = PositionalOnly; });
            continue;
        }
        Parameter parameter = {.kind = accept("**") ? Keywords : accept("*") ? Rest : usual};
        usual = parameter.kind == Rest ? KeywordOnly : usual;
        if (parameter.kind == Rest && sees(",") && peek(1).kind == Token::Kind::Name) {
            continue;
        }
        parameter.name = variable();
        if (*closer == ')' && accept(":")) {
            parameter.annotation = annotation();
        }
        if (parameter.kind == usual && accept("=")) {
            parameter.defaultValue = expression();
        } else if (parameter.kind == Ordinary && !list.empty() && list.back().defaultValue) {
            throw SyntaxError{parameter.name->at, "non-default argument follows default argument"};
        }
        list.push_back(parameter);
    }
    take();
    return list;
}

} // namespace gccai::python
