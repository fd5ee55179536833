// `if`, `while` and `for`.

#include "native/python/capi/function_writer.h"

#include <QScopedValueRollback>

namespace gccai::python::capi {
namespace {

constexpr int placesOfLoop = 3;

bool looksLikeRange(const Expression& iterable) {
    using enum Expression::Kind;
    const Expressions& parts = iterable.parts;
    return iterable.kind == Call && parts[0]->kind == Name && parts[0]->name == "range" &&
           parts.size() >= 2 && parts.size() <= 4 &&
           std::ranges::none_of(parts, [](const Expression* part) {
               return part->kind == Starred || part->kind == Keyword;
           });
}

bool isElif(const Block& otherwise) {
    return otherwise.size() == 1 && otherwise[0]->kind == Statement::Kind::If;
}

} // namespace

// A chain of `elif` stays flat, since C compilers limit nesting.
void FunctionWriter::ifStatement(const Statement& first) {
    const QString end = newLabel("end_if");
    const Statement* branch = &first;
    for (; isElif(branch->otherwise); branch = branch->otherwise[0]) {
        condition(*branch->value);
        put("if (truth) {");
        block(branch->body);
        put(jumpTo(end));
        put("}");
        commentedLine_ = line_ = branch->otherwise[0]->at.line;
        put(cComment(module_.lines.value(line_ - 1)));
    }
    condition(*branch->value);
    put("if (truth) {");
    block(branch->body);
    if (!branch->otherwise.empty()) {
        put("} else {");
        block(branch->otherwise);
    }
    put("}");
    placeLabel(end);
}

void FunctionWriter::whileLoop(const Statement& statement) {
    const Region loop = {.breakLabel = newLabel("break"), .continueLabel = newLabel("continue")};
    put("for (;;) {");
    attempt("py_tick(frame)");
    if (statement.value->kind != Kind::True) {
        condition(*statement.value);
        put("if (!truth) break;");
    }
    inRegion(loop, [&] { block(statement.body); });
    placeLabel(loop.continueLabel);
    put("}");
    block(statement.otherwise);
    placeLabel(loop.breakLabel);
}

void FunctionWriter::beginLoop(const Statement& statement) {
    const Expression& iterable = *statement.value;
    const int loop = depth_;
    if (iterable.kind == Kind::Name && iterable.name == ".0") { // It is an iterator already.
        perform("py_begin_loop_over_iterator", {address(loop), operand(iterable)});
    } else if (statement.isAsync) {
        produce(loop, cCall("py_async_iterator", {operand(iterable)}));
    } else if (looksLikeRange(iterable)) {
        push(*iterable.parts[0]);
        reserve();
        for (size_t index = 1; index < iterable.parts.size(); ++index) {
            push(*iterable.parts[index], Use::Peek);
        }
        attempt(cCall("py_begin_range_loop",
                      {"frame", address(loop), QString::number(iterable.parts.size() - 1)}));
    } else {
        attempt(cCall("py_begin_loop", {address(loop), container(iterable)}));
    }
    depth_ = loop;
    reserve(placesOfLoop);
}

// Leaves the item in a new temporary, or breaks out of the C loop.
void FunctionWriter::nextItem(const Statement& statement, int loop) {
    if (!statement.isAsync) {
        test(cCall("py_next", {address(loop), address(reserve())}));
        put("if (!truth) break;");
        return;
    }
    requireAsync(statement.at);
    const QString label = newLabel("no_item");
    inRegion({.failure = label}, [&] {
        const int item = produce(depth_, cCall("py_async_next", {peeked(loop)}));
        suspend("py_delegate", item, taken(item));
    });
    onFailure(label, [&] {
        attempt("py_ends_async_loop()");
        put("break;");
    });
}

// A comprehension's first iterable lies outside its scope, which is `inner`.
void FunctionWriter::forLoop(const Statement& statement, const Scope* inner) {
    const int loop = depth_;
    beginLoop(statement);
    const QScopedValueRollback scope(scope_, inner ? inner : scope_);
    const Region region = {.leave = [&] { clearFrom(loop, loop + placesOfLoop); },
                           .breakLabel = newLabel("break"),
                           .continueLabel = newLabel("continue")};
    put("for (;;) {");
    attempt("py_tick(frame)");
    nextItem(statement, loop);
    conditionally([&] {
        assign(*statement.target(), taken(loop + placesOfLoop));
        depth_ = loop + placesOfLoop;
        inRegion(region, [&] { block(statement.body); });
    });
    placeLabel(region.continueLabel);
    put("}");
    region.leave();
    depth_ = loop;
    block(statement.otherwise);
    placeLabel(region.breakLabel);
}

} // namespace gccai::python::capi
