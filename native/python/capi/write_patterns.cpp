// The `match` statement.

#include "native/python/capi/function_writer.h"

#include <QScopedValueRollback>

namespace gccai::python::capi {
namespace {

// With repetitions. Alternatives all bind the same names, so the first speaks for them.
void listCaptures(const Expression* pattern, std::vector<const Expression*>& names) {
    if (!pattern) {
        return;
    }
    if (pattern->kind == Expression::Kind::PatternOr) {
        return listCaptures(pattern->parts[0], names);
    }
    for (const Expression* part : pattern->parts) {
        listCaptures(part, names);
    }
    if (pattern->kind == Expression::Kind::PatternAs && pattern->parts[1]) {
        names.push_back(pattern->parts[1]);
    }
}

QSet<QString> capturedNames(const Expression* pattern) {
    std::vector<const Expression*> captures;
    listCaptures(pattern, captures);
    QSet<QString> names;
    for (const Expression* name : captures) {
        names.insert(name->name);
    }
    return names;
}

bool isWildcard(const Expression& pattern) {
    return pattern.kind == Expression::Kind::PatternAs && !pattern.parts[0] && !pattern.parts[1];
}

} // namespace

void FunctionWriter::match(const Statement& statement) {
    const QString end = newLabel("matched");
    const int subject = hold(*statement.value);
    for (const Clause& clause : statement.clauses) {
        const QScopedValueRollback depth(depth_);
        const QScopedValueRollback line(line_, clause.at.line);
        put(cComment(module_.lines.value(line_ - 1)));
        conditionally([&] { matchCase(clause, subject, end); });
    }
    clearFrom(subject, subject + 1);
    placeLabel(end);
}

void FunctionWriter::matchCase(const Clause& clause, int subject, const QString& end) {
    std::vector<const Expression*> names;
    listCaptures(clause.test, names);
    captures_.clear();
    for (const Expression* name : names) {
        if (captures_.contains(name->name)) {
            refuse(name->at,
                   QString("multiple assignments to name '%1' in pattern").arg(name->name));
        }
        captures_[name->name] = reserve();
    }
    const QString mismatch = newLabel("mismatch");
    pattern(*clause.test, subject, mismatch);
    const int deepestOfPattern = deepest_;
    for (const Expression* name : names) {
        assign(*name, taken(captures_[name->name]));
    }
    depth_ = subject + 1;
    if (clause.guard) {
        condition(*clause.guard);
        jumpIf("!truth", mismatch);
    }
    clearFrom(subject, subject + 1);
    depth_ = subject;
    block(clause.body);
    put(jumpTo(end));
    if (placeLabel(mismatch)) {
        clearFrom(subject + 1, deepestOfPattern);
    }
}

void FunctionWriter::pattern(const Expression& expression, int subject, const QString& mismatch) {
    const QScopedValueRollback depth(depth_);
    switch (expression.kind) {
    case Kind::PatternAs:
        if (expression.parts[0]) {
            pattern(*expression.parts[0], subject, mismatch);
        }
        if (expression.parts[1]) {
            perform("store",
                    {address(captures_.value(expression.parts[1]->name)), shared(subject)});
        }
        return;
    case Kind::PatternOr:
        return alternatives(expression, subject, mismatch);
    case Kind::PatternSequence:
        return sequencePattern(expression, subject, mismatch);
    case Kind::PatternMapping:
        return mappingPattern(expression, subject, mismatch);
    case Kind::PatternClass:
        return classPattern(expression, subject, mismatch);
    default:
        break;
    }
    const bool isSingleton = expression.kind == Kind::None || expression.kind == Kind::True ||
                             expression.kind == Kind::False;
    compare(peeked(subject), isSingleton ? Operator::Is : Operator::Equal,
            operand(expression, Use::Peek), std::nullopt);
    jumpIf("!truth", mismatch);
}

void FunctionWriter::alternatives(const Expression& expression, int subject,
                                  const QString& mismatch) {
    const QString found = newLabel("found");
    const QSet<QString> names = capturedNames(&expression);
    for (const Expression* alternative : expression.parts) {
        if (capturedNames(alternative) != names) {
            refuse(alternative->at, "alternative patterns bind different names");
        }
        const QString next = newLabel("otherwise");
        pattern(*alternative, subject, next);
        put(jumpTo(found));
        if (placeLabel(next)) {
            clearFrom(depth_, deepest_);
        }
    }
    put(jumpTo(mismatch));
    placeLabel(found);
}

// The test that fetched the parts has just been made.
void FunctionWriter::innerPatterns(const Expressions& patterns, int first,
                                   const QString& mismatch) {
    jumpIf("!truth", mismatch);
    int part = first;
    for (const Expression* inner : patterns) {
        const bool isWrapped = inner->kind == Kind::Starred || inner->kind == Kind::Keyword;
        pattern(isWrapped ? *inner->parts[0] : *inner, part++, mismatch);
    }
    clearFrom(first, part);
}

void FunctionWriter::sequencePattern(const Expression& expression, int subject,
                                     const QString& mismatch) {
    const Expressions& items = expression.parts;
    const int count = int(items.size());
    const int before =
        int(std::ranges::find(items, Kind::Starred, &Expression::kind) - items.begin());
    QByteArray wanted;
    for (const Expression* item : items) {
        wanted += isWildcard(item->kind == Kind::Starred ? *item->parts[0] : *item) ? '_' : 'y';
    }
    const int first = reserve(count);
    test(cCall("py_match_sequence",
               {temporary(subject), address(first), QString::number(before),
                before == count ? "NO_STAR" : QString::number(count - before - 1),
                cString(wanted)}));
    innerPatterns(items, first, mismatch);
}

void FunctionWriter::mappingPattern(const Expression& expression, int subject,
                                    const QString& mismatch) {
    Expressions keys;
    Expressions patterns;
    for (size_t index = 0; index < expression.parts.size(); index += 2) {
        if (expression.parts[index]) {
            keys.push_back(expression.parts[index]);
        }
        patterns.push_back(expression.parts[index + 1]);
    }
    const QString count = QString::number(keys.size());
    test(cCall("py_match_mapping", {temporary(subject), count}));
    jumpIf("!truth", mismatch);
    const int first = depth_;
    for (const Expression* key : keys) {
        push(*key);
    }
    const bool wantsRest = patterns.size() > keys.size();
    reserve(wantsRest ? 1 : 0);
    test(cCall("py_match_keys",
               {temporary(subject), address(first), count, wantsRest ? "true" : "false"}));
    innerPatterns(patterns, first, mismatch);
}

void FunctionWriter::classPattern(const Expression& expression, int subject,
                                  const QString& mismatch) {
    const Expressions patterns(expression.parts.begin() + 1, expression.parts.end());
    QStringList names;
    for (const Expression* inner : patterns) {
        if (inner->kind == Kind::Keyword) {
            names.append(inner->name);
        }
    }
    const int first = reserve(int(patterns.size()));
    test(cCall("py_match_class", {temporary(subject), operand(*expression.parts[0]), address(first),
                                  QString::number(patterns.size() - names.size()),
                                  program_.constants.strings(names)}));
    innerPatterns(patterns, first, mismatch);
}

} // namespace gccai::python::capi
