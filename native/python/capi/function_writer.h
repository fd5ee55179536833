#pragma once

// Writes one function or module as C, for the runtime in capi_runtime/.
//
// Temporaries `t[...]` are a stack whose depth is known here; one that is not in use holds 0. An
// operand is a piece of C that hands over a Value, such as `take(&t[2])`, and is to be used once.
// Whatever fails jumps to the label of the innermost region, which releases the temporaries.

#include "native/python/capi/constant_pool.h"
#include "native/python/capi/frame_layout.h"

#include <deque>
#include <functional>

namespace gccai::python::capi {

/// What the writers of one program share.
struct ProgramParts {
    struct Unit {
        const Function* function = nullptr;
        QString symbol; ///< Its Code has `code_of_` before that.
        int module = 0;
        int line = 0; ///< Of its first decorator, if it has one.
    };

    /// Gives the name of its Code, and queues it to be written.
    QString enqueue(const Function& function, int module, int line);

    std::deque<Unit> units;
    ConstantPool constants;
    CNames symbols;
    std::vector<Diagnostic> refusals;
    /// What a `from ... import ... as` has called each variable before.
    QHash<const Variable*, QString> importedNames;
};

class FunctionWriter {
public:
    FunctionWriter(ProgramParts& program, const ProgramParts::Unit& unit);

    void write(CSource& into);

private:
    using Kind = Expression::Kind;
    using Action = std::function<void()>;

    /// Arithmetic and tests only peek at a number. Any other use shares it, which makes an object.
    enum class Use { Peek, Share };

    struct Region {
        QString failure;
        Action leave; ///< What a jump out of it must do. May be empty.
        QString breakLabel;
        QString continueLabel;
    };

    // function_writer.cpp
    void writeHead(CSource& into);
    void writeCode(CSource& into);
    void put(const QString& line);
    void perform(const QString& function, const QStringList& arguments);
    void attempt(const QString& operation);
    void test(const QString& operation);
    void fail(const QString& operation);
    void noteLine();
    void refuse(Position at, const QString& message);
    QString newLabel(const QString& stem);
    QString jumpTo(const QString& label);
    void jumpIf(const QString& condition, const QString& label);
    void jumpToFailure();
    bool placeLabel(const QString& label);
    int reserve(int count = 1);
    int produce(int slot, const QString& operation);
    void clearFrom(int slot, int end);
    void inRegion(Region region, const Action& body);
    bool onFailure(const QString& label, const Action& handler);
    void withCleanup(const Action& body, const Action& cleanup);
    void leaveRegions(size_t kept);

    QString nameConstant(const QString& text) { return program_.constants.string(text); }

    static QString temporary(int slot);

    static QString address(int slot) { return '&' + temporary(slot); }

    static QString taken(int slot) { return cCall("take", {address(slot)}); }

    static QString shared(int slot) { return cCall("share", {address(slot)}); }

    static QString peeked(int slot) { return cCall("peek", {temporary(slot)}); }

    // write_variables.cpp
    [[nodiscard]] bool isInClassNames(const Expression& name) const;
    [[nodiscard]] const FrameLayout::Slot* plainSlotOf(const Expression& name) const;

    static QString field(const FrameLayout::Slot& slot) { return "v->" + slot.field; }

    QString load(const Expression& name, Use use);
    QString loadOutsideClass(const Expression& name, Use use);
    void checkBound(const FrameLayout::Slot& slot);
    void assign(const Expression& target, const QString& value);
    void assignName(const Expression& name, const QString& value);
    void unpack(const Expressions& targets, const QString& value);
    void remove(const Expression& target);
    void forget(const Expression& name);
    void conditionally(const Action& body);

    // write_expressions.cpp
    QString operand(const Expression& expression, Use use = Use::Share);
    QStringList operands(const Expressions& expressions, Use use);
    int push(const Expression& expression, Use use = Use::Share);
    int hold(const Expression& expression);
    int settle(int slot, const QString& value);
    void discard(const Expression& expression);
    QString constant(const Expression& expression, Use use);
    void compute(const Expression& expression);
    void operation(const Expression& expression);
    static QString arithmetic(const QString& left, Operator op, const QString& right, bool inPlace);
    void formatted(const Expression& expression);
    void suspension(const Expression& expression);
    void suspend(const char* function, int slot, const QString& value);
    void await(int slot, const QString& method = "NULL");
    void requireAsync(Position at);

    // write_conditions.cpp
    void condition(const Expression& expression);
    void logical(const Expression& expression, bool needsTruth);
    void choice(const Expression& expression);
    void comparison(const Expression& expression, bool needsValue);
    void comparisonChain(const Expression& expression, bool needsValue);
    void compare(const QString& left, Operator op, const QString& right, std::optional<int> result);
    QString container(const Expression& expression);

    // write_displays.cpp
    void sequence(const Expressions& items, Kind kind);
    void set(const Expressions& items);
    void dict(const Expressions& entries);
    void comprehension(const Expression& expression);
    void collect(const Statement& statement);
    void generatorExpression(const Expression& expression);

    // write_calls.cpp
    void call(const Expression& expression);
    void plainCall(const Expression& expression);
    void superCall(const Expression& expression);
    void starredArguments(int slot, const Expressions& arguments, bool needsTuple);
    [[nodiscard]] QString sightOf(const Expression& expression) const;

    // write_statements.cpp
    void block(const Block& statements);
    void statement(const Statement& statement);
    void assignment(const Statement& statement);
    void update(const Statement& statement);
    bool addToVariable(const Expression& name, const Expression& addend, bool inPlace);
    void annotate(const Statement& statement);
    void returnStatement(const Statement& statement);
    void loopJump(const Statement& statement);
    void importStatement(const Statement& statement);

    // write_loops.cpp
    void ifStatement(const Statement& first);
    void whileLoop(const Statement& statement);
    void forLoop(const Statement& statement, const Scope* inner = nullptr);
    void beginLoop(const Statement& statement);
    void nextItem(const Statement& statement, int loop);

    // write_exceptions.cpp
    void raise(const Statement& statement);
    void assertion(const Statement& statement);
    void tryStatement(const Statement& statement);
    void tryExcept(const Statement& statement);
    void handlers(const Statement& statement);
    void groupHandlers(const Statement& statement);
    void handlerBody(const Clause& clause, int handler);
    void withStatement(const Statement& statement);
    int exitCall(const Statement& statement, int with);

    // write_definitions.cpp
    void definition(const Statement& statement);
    void function(const Function& function, int line);
    QString defaults(const Function& function);
    QString keywordDefaults(const Function& function);
    QString annotations(const Function& function);
    QString annotation(const Annotation& annotation);
    void classDefinition(const Statement& statement);
    void namespaceBody(const Function& function);

    // write_patterns.cpp
    void match(const Statement& statement);
    void matchCase(const Clause& clause, int subject, const QString& end);
    void pattern(const Expression& expression, int subject, const QString& mismatch);
    void alternatives(const Expression& expression, int subject, const QString& mismatch);
    void sequencePattern(const Expression& expression, int subject, const QString& mismatch);
    void mappingPattern(const Expression& expression, int subject, const QString& mismatch);
    void classPattern(const Expression& expression, int subject, const QString& mismatch);
    void innerPatterns(const Expressions& patterns, int first, const QString& mismatch);

    ProgramParts& program_;
    const ProgramParts::Unit unit_;
    const Module& module_;
    const FrameLayout layout_;
    const Scope* scope_;

    CSource body_;
    int line_ = 0;
    int storedLine_ = 0;    ///< What `frame->line` is known to hold; 0 if nothing.
    int commentedLine_ = 0; ///< The last line of Python that was shown.
    int depth_ = 0;
    int deepest_ = 0;
    int labelCount_ = 0;
    int resumeCount_ = 0;
    QSet<QString> usedLabels_;
    std::vector<Region> regions_;

    std::vector<const Variable*> boundInOrder_; ///< Those that are sure to have a value here.
    QSet<const Variable*> bound_;
    QSet<QString> globalsOfClass_; ///< What the class whose body this is declares `global`.

    std::optional<int> returned_;  ///< Where a result waits while regions are left.
    int collection_ = 0;           ///< What the innermost comprehension adds to.
    QHash<QString, int> captures_; ///< Where a pattern's names wait until all of it has matched.
};

/// An annotation as CPython spells it under `from __future__ import annotations`.
QString spellAnnotation(const Annotation& annotation);

} // namespace gccai::python::capi
