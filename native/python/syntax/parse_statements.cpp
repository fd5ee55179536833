// The statements that fit on a line.

#include "native/python/syntax/parser.h"

namespace gccai::python {

// compound-statement | simple-statement (";" simple-statement)* ";"? NEWLINE
void Parser::line(Block& into) {
    if (Statement* compound = compoundStatement()) {
        into.push_back(compound);
        return;
    }
    do {
        simpleStatement(into);
    } while (accept(";") && peek().kind != Token::Kind::Newline);
    if (peek().kind != Token::Kind::Newline) {
        fail("invalid syntax");
    }
    take();
}

void Parser::simpleStatement(Block& into) {
    using enum Statement::Kind;
    const Position at = peek().at;
    const auto add = [&](Statement::Kind kind) { return into.emplace_back(statement(kind, at)); };
    if (accept("pass")) {
        add(Pass);
    } else if (accept("break")) {
        add(Break);
    } else if (accept("continue")) {
        add(Continue);
    } else if (accept("return")) {
        add(Return)->value = seesEndOfStatement() ? nullptr : tupleOr(&Parser::starOrPlain);
    } else if (accept("raise")) {
        Statement* raise = add(Raise);
        raise->value = seesEndOfStatement() ? nullptr : expression();
        raise->extra = raise->value && accept("from") ? expression() : nullptr;
    } else if (accept("assert")) {
        Statement* assertion = add(Assert);
        assertion->value = expression();
        assertion->extra = accept(",") ? expression() : nullptr;
    } else if (accept("del")) {
        add(Delete)->targets = {asTarget(tupleOr(&Parser::primary))};
    } else if (accept("global")) {
        into.push_back(nameList(Global, at));
    } else if (accept("nonlocal")) {
        into.push_back(nameList(Nonlocal, at));
    } else if (accept("import")) {
        importStatement(into);
    } else if (accept("from")) {
        importFrom(into, at);
    } else {
        into.push_back(assignment());
    }
}

// (targets "=")* value | target operator"=" value | target ":" annotation ("=" value)?
Statement* Parser::assignment() {
    Statement* result = statement(Statement::Kind::Evaluate, peek().at);
    result->value = assignedValue();
    const std::optional<Operator> op = updatingOperator(peek());
    if (op || sees(":")) {
        const Kind kind = result->value->kind;
        if (kind != Kind::Name && kind != Kind::Attribute && kind != Kind::Subscript) {
            throw SyntaxError{result->at,
                              "only a name, an attribute or an item can be the target here"};
        }
        take();
        result->kind = op ? Statement::Kind::Update : Statement::Kind::Annotate;
        result->op = op.value_or(Operator::Add);
        result->targets = {result->value};
        result->annotation = op ? Annotation{} : annotation();
        result->value = op || accept("=") ? assignedValue() : nullptr;
        return result;
    }
    while (accept("=")) {
        result->kind = Statement::Kind::Assign;
        result->targets.push_back(asTarget(result->value));
        result->value = assignedValue();
    }
    return result;
}

Expression* Parser::asTarget(Expression* target) const {
    if (target->kind == Kind::Tuple || target->kind == Kind::List) {
        int stars = 0;
        for (Expression* part : target->parts) {
            const bool isStarred = part->kind == Kind::Starred;
            asTarget(isStarred ? part->parts[0] : part);
            if (isStarred && ++stars > 1) {
                throw SyntaxError{part->at, "multiple starred expressions in assignment"};
            }
        }
    } else if (target->kind != Kind::Name && target->kind != Kind::Attribute &&
               target->kind != Kind::Subscript) {
        throw SyntaxError{target->at, "cannot assign to this, nor delete it"};
    }
    return target;
}

Annotation Parser::annotation() {
    const size_t first = peek().offset;
    Expression* value = starOrPlain();
    const size_t end = tokens_[next_ - 1].end;
    return {value, fromCodePoints(std::u32string_view(text_).substr(first, end - first))};
}

// NAME ("," NAME)*
Statement* Parser::nameList(Statement::Kind kind, Position at) {
    Statement* result = statement(kind, at);
    do {
        result->targets.push_back(variable());
    } while (accept(","));
    return result;
}

QString Parser::dottedName() {
    QString name = identifier();
    while (accept(".")) {
        name += '.' + identifier();
    }
    return name;
}

// dotted-name ("as" NAME)? ("," ...)*
void Parser::importStatement(Block& into) {
    do {
        Statement* import = into.emplace_back(statement(Statement::Kind::Import, peek().at));
        import->module = dottedName();
        const bool isRenamed = accept("as");
        import->name = isRenamed ? import->module : import->module.section('.', 0, 0);
        import->targets = {isRenamed ? variable()
                                     : named(Kind::Name, import->at, mangled(import->name))};
    } while (accept(","));
}

// "."* dotted-name? "import" ("*" | "("? NAME ("as" NAME)? ("," ...)* ")"?)
void Parser::importFrom(Block& into, Position at) {
    qsizetype level = 0;
    while (sees(".") || sees("...")) {
        level += take().text.size();
    }
    QStringList path = level > 0 ? module_.name.split('.') : QStringList();
    const qsizetype kept = path.size() - level + (module_.isPackage ? 1 : 0);
    if (level > 0 && kept <= 0) {
        module_.limitations.push_back(
            module_.diagnostic(at, "this relative import reaches outside any package"));
    }
    path = path.mid(0, std::max<qsizetype>(kept, 1));
    if (level == 0 || !sees("import")) {
        path.append(dottedName());
    }
    expect("import");
    const bool isBracketed = accept("(");
    do {
        Statement* import = into.emplace_back(statement(Statement::Kind::ImportFrom, peek().at));
        import->module = path.join('.');
        if (!isBracketed && accept("*")) {
            import->name = "*";
            return;
        }
        import->name = identifier();
        import->targets = {accept("as") ? variable()
                                        : named(Kind::Name, import->at, mangled(import->name))};
        module_.defersAnnotations |=
            import->module == "__future__" && import->name == "annotations";
    } while (accept(",") && !(isBracketed && sees(")")));
    if (isBracketed) {
        expect(")");
    }
}

} // namespace gccai::python
