#pragma once

// Writes one function, or one module's own code, as C.
//
// An expression becomes a Code: C text that has not been put anywhere yet, and perhaps statements
// before it. C evaluates operands in any order, so `operands` saves each in a temporary unless
// nothing after it could tell.

#include "native/python/typed/program_writer.h"

namespace gccai::python {

class FunctionWriter {
public:
    FunctionWriter(ProgramWriter& program, const Function& function);
    void write();

private:
    using Kind = Expression::Kind;

    struct Code {
        enum class Effect {
            Stable, ///< It gives the same anywhere in its statement.
            Reads,  ///< What others may change.
            Acts    ///< It may raise, or run code of the program.
        };

        QString text;
        Held held = Held::Value;
        Effect effect = Effect::Stable;
    };

    using Codes = std::vector<Code>;
    using Producers = std::vector<std::function<Code()>>;

    /// What a `break`, a `continue` or a `return` must do on its way out.
    struct Guard {
        enum class Kind { Loop, Try, Finally, With, Handler };

        Kind kind = Kind::Loop;
        int handlerAround = 0;
        QString label;     ///< Loop: past its `else`. Finally: its body.
        QString temporary; ///< Loop: a generator to close. Finally: why it runs. With: `__exit__`.
        QString caught;    ///< Handler: the exception that is being handled.
        const Expression* name = nullptr; ///< Handler: to unbind.
        QStringList returnLabels;         ///< Finally: where to go on.
        bool isLabelUsed = false;
    };

    struct Collector {
        Consumer consumer = Consumer::List;
        const Expression* source = nullptr;
        Code result;
        QString hasItems; ///< A sum of no floats is an int.
        QString end;      ///< The label after its loops, if it may leave them early.
        QString standIn;  ///< For the generator that it does without.
    };

    // function_writer.cpp
    void declareVariables(const Scope& scope);
    void startScope(const Scope& scope);
    [[nodiscard]] QString prototype();
    [[nodiscard]] CLines plainDefinition();
    [[nodiscard]] CLines framedDefinition();
    [[nodiscard]] CLines description();

    // write_basics.cpp
    void line(const QString& text);
    void open(const QString& text);
    void close(const QString& text = "}");
    void place(const QString& label);
    QString newLabel(const QString& wish);
    void noteLine(int number);
    void refuse(Position at, const QString& reason);
    QString temporary(const QString& type, const QString& initial, bool mustLast = false);
    Code saved(const Code& code);
    Code settled(const Code& code);
    void discard(const Code& code);
    Code raising(const QString& text, Held held = Held::Value);
    Code derived(const QString& text, Held held, const Codes& from);
    Codes inOrder(const Producers& producers, int atLine);
    Codes operands(const Expressions& expressions, int atLine);
    static QString as(const Code& code, Held held);

    static QString boxed(const Code& code) { return as(code, Held::Value); }

    static QStringList boxed(const Codes& codes);
    QString real(const Code& code, const Type& type);

    [[nodiscard]] const Type& typeOf(const Expression* expression) const {
        return inference_.of(*expression);
    }

    // write_variables.cpp
    QString cellOf(const Variable& variable);
    QString placeOf(const Variable& variable);
    Code readName(const Expression& name);
    Code readReference(const Reference& reference, const Expression& expression);
    void assignVariable(const Variable& variable, const Code& value);
    void assign(const Expression& target, const Code& value);
    void unpack(const Expression& target, const Code& value);
    void remove(const Expression& target);

    // write_statements.cpp
    void block(const Block& statements);
    void statement(const Statement& each);
    [[nodiscard]] bool isQuiet(const Expression* expression) const;
    [[nodiscard]] bool copiesSlice(const Expression& target, const Expression& value) const;
    void writeAssignment(const Statement& each);
    void writeUpdate(const Statement& each);
    void writeIf(const Statement& each);
    void writeRaise(const Statement& each);
    void writeAssert(const Statement& each);

    // write_loops.cpp
    struct Stream;
    Stream openStream(const Expression& iterable, const Expression* target, bool mustLast,
                      bool isOutermost = false);
    Stream openRange(const Expression& call, bool mustLast);
    void advance(Stream& stream);
    void assignItem(const Expression& target, const Stream& stream);
    void writeFor(const Statement& each);
    void writeWhile(const Statement& each);
    void finishLoop(const Statement& each, const QString& generator);

    // write_handlers.cpp
    int newResumePoint();
    void setHandler(int point);
    QString enterHandler(int point, int handlerAround);
    [[nodiscard]] QString handledWithin(size_t guardCount) const;
    void leaveGuards(size_t downTo);
    void writeJump(const Statement& each);
    void writeReturn(const Code& value);
    void writeTry(const Statement& each);
    void writeExcepts(const Statement& each);
    void writeWith(const Statement& each);
    Code yield(const Expression& expression);

    // write_definitions.cpp
    Code functionObject(const Function& function);
    Code classObject(const Statement& each);
    void writeDefinition(const Statement& each);
    void importModule(const QString& name);
    void writeImportFrom(const Statement& each);

    // write_expressions.cpp
    Code value(const Expression* expression);
    Code compute(const Expression& expression);
    Code integer(const Expression& expression);
    Code joined(const Expression& expression);
    Code sequence(const Expression& expression);
    Code frozenSet(const Expression& expression);
    Code set(const Expression& expression);
    Code dict(const Expression& expression);
    Code choice(const Expression& expression);

    // write_comprehensions.cpp
    Code comprehension(const Expression& expression);
    Code generator(const Expression& expression);
    void collect(Expression* key, Expression* item);

    // write_operators.cpp
    struct Operand {
        Code code;
        const Type& type;
        std::optional<qint64> constant;
    };

    Operand operand(const Expression* expression, const Code& code) const;
    Code condition(const Expression* expression);
    Code truthOf(const Code& code, const Type& type);
    Code logical(const Expression& expression, bool isCondition);
    Code unary(const Expression& expression);
    Code binary(Operator op, const Operand& left, const Operand& right, bool isInPlace);
    Code floatBinary(Operator op, const Operand& left, const Operand& right);
    Code comparison(const Expression& expression, bool isCondition);
    Code compared(Operator op, const Operand& left, const Operand& right, bool wantsTruth);

    // write_integers.cpp
    std::optional<Code> integerFormula(const Expression& expression);

    // write_members.cpp
    void checkAttribute(const Type& object, const QString& name, Position at);
    [[nodiscard]] static const BuiltinClass* soleBuiltinClass(const Type& type);
    [[nodiscard]] static QString certainClassName(const Type& type); ///< Empty if there is none.
    [[nodiscard]] static bool
    isListOrTuple(const Type& type); ///< Surely the one, or surely the other.
    Code present(const Code& object, const Type& type, const QString& name);
    Code getAttribute(const Code& object, const Type& type, const QString& name, Position at,
                      const Type& result);
    void setAttribute(const Code& object, const Type& type, const QString& name, const Code& value,
                      Position at);
    Codes subscriptOperands(const Expression& subscript);
    Code getItem(const Expression& subscript, const Codes& parts);
    void setItem(const Expression& subscript, const Codes& parts, const Code& value);

    // write_calls.cpp
    QString gathered(const std::vector<size_t>& taken, bool isRest, const Expression& call,
                     const Codes& arguments);
    Codes callOperands(const Expression& call, const std::function<Code()>& first);
    Code call(const Expression& expression);
    std::optional<Code> methodCall(const Expression& expression);
    std::optional<Code> construction(const Expression& expression, const Class& type);
    [[nodiscard]] const Function* soleMethod(const Class& type, const QString& name) const;
    std::optional<Code> directCall(const Expression& expression, const Function& function,
                                   const std::function<Code()>& first,
                                   const std::function<Code(const Code&)>& objectOf,
                                   bool passesFirst);

    // write_builtin_calls.cpp
    std::optional<Code> builtinCall(const Expression& expression, const Builtin& builtin,
                                    const std::function<Code()>& first, bool passesFirst);
    std::optional<Code> shortcut(const Builtin& builtin, const Operand& argument);
    Code specialCall(const Expression& expression);

    // write_dynamic_calls.cpp
    Code dynamicCall(const Expression& expression);
    Code spreadCall(const Expression& expression);

    ProgramWriter& program_;
    const Inference& inference_;
    const Layout& layout_;
    const Function& function_;
    const Module& module_;
    const Scope* scope_;
    const bool isFramed_;
    const bool countsDepth_;

    CLines body_;
    QStringList variables_; ///< Their declarations, as locals or as the frame's members.
    Identifiers names_;
    std::unordered_map<const Variable*, QString> places_;
    std::unordered_set<const Variable*> walrusTargets_;
    std::vector<Guard> guards_;
    Collector* collector_ = nullptr;
    int indent_ = 1;
    int pythonLine_ = 0;
    int notedLine_ = 0; ///< What `py_line` surely holds here; 0 if that is not known.
    int temporaryCount_ = 0;
    int resumePointCount_ = 0;
    int handler_ = 0;
    bool isAroundYield_ = false; ///< So temporaries must be in the frame.
};

/// Whether a yield is in it, not counting the functions in it.
bool hasYield(const Block& block);
bool hasYield(const Expressions& expressions);

/// A generator that may be suspended where closing it would run its code.
bool needsClosing(const Function& function);

} // namespace gccai::python
