// Atoms, displays and comprehensions, and the calls, subscripts and attributes that follow them.

#include "native/python/syntax/parser.h"

#include <QSet>

namespace gccai::python {

// atom ("." NAME | "(" arguments | "[" slices "]")*
Expression* Parser::primary() {
    Expression* result = atom();
    while (true) {
        if (accept(".")) {
            const Position at = peek().at;
            result = named(Kind::Attribute, at, mangled(identifier()), {result});
        } else if (accept("(")) {
            Expressions parts = arguments();
            parts.insert(parts.begin(), result);
            result = node(Kind::Call, result->at, parts);
        } else if (accept("[")) {
            Expression* index = tupleOr(&Parser::slice);
            expect("]");
            index = index->kind == Kind::Starred ? node(Kind::Tuple, index->at, {index}) : index;
            result = node(Kind::Subscript, result->at, {result, index});
        } else {
            return result;
        }
    }
}

Expression* Parser::atom() {
    static const std::pair<const char*, Kind> constants[] = {{"None", Kind::None},
                                                             {"True", Kind::True},
                                                             {"False", Kind::False},
                                                             {"...", Kind::Ellipsis}};
    const Position at = peek().at;
    for (const auto& [word, kind] : constants) {
        if (accept(word)) {
            return node(kind, at);
        }
    }
    switch (peek().kind) {
    case Token::Kind::Name:
        return variable();
    case Token::Kind::Number:
        return number();
    case Token::Kind::String:
        return strings();
    case Token::Kind::Indent:
        fail("unexpected indent");
    default:
        break;
    }
    if (accept("(")) {
        return parenthesized(at);
    }
    if (accept("[")) {
        return bracketed(at);
    }
    if (accept("{")) {
        return braced(at);
    }
    fail("expected an expression");
}

Expression* Parser::number() {
    constexpr qsizetype mostDigits = 4300; // CPython's limit.
    QString digits = peek().text;
    const qsizetype prefix = QStringList{"0b", "0o", "0x"}.indexOf(digits.left(2));
    const bool isImaginary = digits.endsWith('j');
    if (prefix < 0 && (isImaginary || digits.contains('.') || digits.contains('e'))) {
        Expression* result = node(isImaginary ? Kind::Imaginary : Kind::Float, take().at);
        result->number = digits.remove('j').toDouble();
        return result;
    }
    if (prefix < 0 && digits.size() > mostDigits) {
        fail(QString("a decimal integer may have %1 digits at most").arg(mostDigits));
    }
    constexpr int bases[] = {2, 8, 16};
    bool fits = false;
    const qint64 value =
        prefix < 0 ? digits.toLongLong(&fits) : digits.mid(2).toLongLong(&fits, bases[prefix]);
    Expression* result = named(Kind::Integer, take().at, digits);
    result->integer = fits ? std::optional(value) : std::nullopt;
    return result;
}

// After its first item: ("," item)* ","? closer
Expression* Parser::sequence(Kind kind, Position at, Expression* first, const char* closer) {
    Expressions items = {first};
    while (accept(",") && !sees(closer)) {
        items.push_back(starOrNamed());
    }
    if (!accept(closer)) {
        fail(QString("expected ',' or '%1'").arg(closer));
    }
    return node(kind, at, items);
}

Expression* Parser::parenthesized(Position at) {
    if (accept(")")) {
        return node(Kind::Tuple, at);
    }
    Expression* first = sees("yield") ? yield() : starOrNamed();
    if (seesComprehension()) {
        first = comprehension(Kind::GeneratorExpression, at, first);
    } else if (!sees(")")) {
        return sequence(Kind::Tuple, at, first, ")");
    } else if (first->kind == Kind::Starred) {
        throw SyntaxError{first->at, "cannot use starred expression here"};
    }
    expect(")");
    return first;
}

Expression* Parser::bracketed(Position at) {
    if (accept("]")) {
        return node(Kind::List, at);
    }
    Expression* first = starOrNamed();
    if (!seesComprehension()) {
        return sequence(Kind::List, at, first, "]");
    }
    Expression* result = comprehension(Kind::ListComprehension, at, first);
    expect("]");
    return result;
}

Expression* Parser::braced(Position at) {
    Expressions entries;
    Expression* result = nullptr;
    while (!result && !sees("}")) {
        if (accept("**")) {
            entries.insert(entries.end(), {nullptr, binary()});
        } else {
            Expression* key = starOrNamed();
            if (entries.empty() && seesComprehension()) {
                result = comprehension(Kind::SetComprehension, at, key);
                break;
            }
            if (entries.empty() && !sees(":")) {
                return sequence(Kind::Set, at, key, "}");
            }
            expect(":");
            entries.insert(entries.end(), {key, expression()});
        }
        if (entries.size() == 2 && entries[0] && seesComprehension()) {
            result = comprehension(Kind::DictComprehension, at, entries[1], entries[0]);
        } else if (!accept(",")) {
            break;
        }
    }
    expect("}");
    return result ? result : node(Kind::Dict, at, entries);
}

bool Parser::seesComprehension() const {
    return sees("for") || (sees("async") && sees("for", 1));
}

// ("async"? "for" targets "in" disjunction | "if" disjunction)+
Expression* Parser::comprehension(Kind kind, Position at, Expression* value, Expression* key) {
    const bool isLazy = kind == Kind::GeneratorExpression;
    Function* body = function(isLazy                            ? "<genexpr>"
                              : kind == Kind::ListComprehension ? "<listcomp>"
                              : kind == Kind::SetComprehension  ? "<setcomp>"
                                                                : "<dictcomp>",
                              at);
    Block* innermost = &body->body;
    int depth = std::max(value->depth, key ? key->depth : 0);
    for (int count = 1; seesComprehension() || sees("if"); ++count) {
        if (count > deepestNesting) {
            fail(QString("nested more than %1 deep").arg(deepestNesting));
        }
        Statement* clause =
            statement(sees("if") ? Statement::Kind::If : Statement::Kind::For, peek().at);
        clause->isAsync = accept("async");
        body->isAsync |= clause->isAsync;
        take();
        if (clause->kind == Statement::Kind::For) {
            clause->targets = {asTarget(tupleOr(&Parser::starOrOperand))};
            expect("in");
        }
        clause->value = logical(Operator::Or);
        depth = std::max(depth, clause->value->depth) + 1;
        innermost->push_back(clause);
        innermost = &clause->body;
    }
    Statement* last =
        statement(isLazy ? Statement::Kind::Evaluate : Statement::Kind::Collect, value->at);
    last->value = isLazy ? node(Kind::Yield, value->at, {value}) : value;
    last->extra = key;
    innermost->push_back(last);

    Expression* result = node(kind, at);
    result->function = body;
    result->depth = depth + 1;
    if (isLazy) {
        result->parts = {std::exchange(body->body[0]->value, named(Kind::Name, at, ".0"))};
        body->parameters = {{.name = named(Kind::Name, at, ".0")}};
    }
    return result;
}

// After the "(". Python evaluates all that is positional before any keyword.
Expressions Parser::arguments() {
    Expressions positional;
    Expressions keywords;
    QSet<QString> names;
    while (!sees(")")) {
        const Position at = peek().at;
        if (accept("**")) {
            keywords.push_back(node(Kind::Keyword, at, {expression()}));
        } else if (accept("*")) {
            positional.push_back(node(Kind::Starred, at, {expression()}));
        } else if (peek().kind == Token::Kind::Name && sees("=", 1)) {
            if (names.contains(peek().text)) {
                fail("keyword argument repeated: " + peek().text);
            }
            const QString name = *names.insert(identifier());
            take();
            keywords.push_back(named(Kind::Keyword, at, name, {expression()}));
        } else if (!keywords.empty()) {
            fail("positional argument follows keyword argument");
        } else {
            positional.push_back(namedExpression());
            if (seesComprehension()) {
                positional.back() = comprehension(Kind::GeneratorExpression, at, positional.back());
                if (positional.size() > 1 || !sees(")")) {
                    throw SyntaxError{at, "a generator expression must be parenthesized"};
                }
            }
        }
        if (!accept(",") && !sees(")")) {
            fail("expected ',' or ')'");
        }
    }
    take();
    positional.insert(positional.end(), keywords.begin(), keywords.end());
    return positional;
}

// expression? ":" expression? (":" expression?)? | named-expression
Expression* Parser::slice() {
    const Position at = peek().at;
    Expression* start = sees(":") ? nullptr : starOrNamed();
    if (!accept(":")) {
        return start;
    }
    Expression* stop = seesExpression() ? expression() : nullptr;
    Expression* step = accept(":") && seesExpression() ? expression() : nullptr;
    return node(Kind::Slice, at, {start, stop, step});
}

} // namespace gccai::python
