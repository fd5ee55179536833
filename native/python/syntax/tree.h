#pragma once

// The syntax tree of Python 3.11, with a few forms spelled out so that back ends meet fewer:
//
// - `with a, b:` is two statements, one inside the other, and `import a, b` two in a row.
// - A lambda is a Function whose body returns its expression.
// - A comprehension is a Function whose body is its `for` and `if` clauses as statements.
// - Private names, such as `__x` in a class, are already mangled.

#include "native/python/syntax/diagnostic.h"

#include <QStringList>

#include <optional>
#include <string>
#include <vector>

namespace gccai::python {

struct Expression;
struct Function;
struct Scope;
struct Statement;
struct Variable;
using Expressions = std::vector<Expression*>;
using Block = std::vector<Statement*>;

enum class Operator {
    Add,
    Subtract,
    Multiply,
    MatrixMultiply,
    Divide,
    FloorDivide,
    Modulo,
    Power,
    ShiftLeft,
    ShiftRight,
    BitAnd,
    BitOr,
    BitXor,

    Less,
    LessEqual,
    Equal,
    NotEqual,
    Greater,
    GreaterEqual,
    Is,
    IsNot,
    In,
    NotIn,

    Negate,
    Plus,
    Invert,
    Not,
    And,
    Or
};

struct Expression {
    /// Each comment names the kind's `parts`, in order. One with a ? may be null.
    enum class Kind {
        None,
        True,
        False,
        Ellipsis,
        Integer,   ///< `name` has it as int(name, 0) reads it, and `integer` too if it fits.
        Float,     ///< `number`
        Imaginary, ///< `number`
        String,    ///< `text`
        Bytes,     ///< `text`, one byte in each character
        Joined,    ///< An f-string: Strings and Formatteds.
        Formatted, ///< value, Joined specification?; `name` is the conversion: "", r, s or a
        Name,      ///< `name`, `variable`
        Attribute, ///< object; `name`
        Subscript, ///< object, index
        Slice,     ///< start?, stop?, step?
        Tuple,     ///< Items, which may be Starred. So are those of the next two.
        List,
        Set,
        Dict,    ///< key?, value, key?, value...; no key means `**value`
        Starred, ///< value
        Keyword, ///< value; `name`, which is empty for `**value`. Only in calls and classes.
        Call,    ///< callee, the arguments that are plain or Starred, and then the Keywords
        Unary,   ///< operand; `op`
        Binary,  ///< left, right; `op`
        Logical, ///< left, right; `op` is And or Or
        Compare, ///< Two or more operands, with `comparisons` between them.
        Choice,  ///< condition, if true, if false
        Walrus,  ///< Name, value
        Lambda,  ///< `function`
        /// These three run `function`'s body in place, whose Collect statement adds to the result.
        ListComprehension,
        SetComprehension,
        DictComprehension,
        /// iterable. It calls the generator `function`, whose one parameter is iter(iterable).
        GeneratorExpression,
        Yield,     ///< value?
        YieldFrom, ///< value
        Await,     ///< value

        // Patterns. Any other expression there is a value to compare with.
        PatternAs,       ///< pattern?, Name?; with neither, it is `_`
        PatternOr,       ///< alternatives
        PatternSequence, ///< Patterns, of which one may be a Starred PatternAs.
        PatternMapping,  ///< key?, pattern...; no key means `**rest`
        PatternClass     ///< class, patterns, and then Keywords that hold patterns
    };

    Kind kind = Kind::None;
    Position at;
    Expressions parts;
    QString name;
    std::u32string text;
    std::optional<qint64> integer;
    double number = 0;
    Operator op = Operator::Add;
    std::vector<Operator> comparisons;
    Function* function = nullptr;
    int depth = 1; ///< Of the tree under it.

    Variable* variable = nullptr;
    /// For a variable of a class's body: the global to read while the class has no such entry.
    Variable* fallback = nullptr;
};

struct Annotation {
    Expression* value = nullptr; ///< Null if there is none.
    QString source;
};

struct Parameter {
    enum class Kind { PositionalOnly, Ordinary, Rest, KeywordOnly, Keywords };

    Kind kind = Kind::Ordinary;
    Expression* name = nullptr;
    Expression* defaultValue = nullptr;
    Annotation annotation;
};

/// A def, a lambda, a comprehension, a class or a module: whatever has a scope and a body.
struct Function {
    QString name; ///< As `__name__` gives it, so not mangled.
    Position at;
    std::vector<Parameter> parameters; ///< As written.
    Annotation result;
    Block body;
    bool isAsync = false;
    Scope* scope = nullptr;
};

/// An `except` or a `case`.
struct Clause {
    Position at;
    Expression* test = nullptr;   ///< The exception's class, null for any; or the pattern.
    Expression* target = nullptr; ///< `except ... as target`
    Expression* guard = nullptr;  ///< `case ... if guard`
    Block body;
};

struct Statement {
    enum class Kind {
        Evaluate, ///< value
        Assign,   ///< targets = value
        Update,   ///< target op= value
        Annotate, ///< target: annotation = value?
        Delete,   ///< targets
        Return,   ///< value?
        Raise,    ///< value? from extra?
        Assert,   ///< value, extra?
        Pass,
        Break,
        Continue,
        If,         ///< value, body, otherwise
        While,      ///< value, body, otherwise
        For,        ///< target in value, body, otherwise
        Try,        ///< body, clauses, otherwise, finally
        With,       ///< value as target?, body
        Match,      ///< value, clauses
        Def,        ///< decorators, function, target
        Class,      ///< decorators, arguments, function, target
        Import,     ///< module, target; `name` is the module to bind: `a` for plain `import a.b`
        ImportFrom, ///< module, name, target; for `*` that is the name, and there is no target
        Global,     ///< targets
        Nonlocal,   ///< targets
        Collect     ///< In a comprehension: value, and for a dict its key as extra.
    };

    Kind kind = Kind::Pass;
    Position at;
    Expressions targets;
    Expression* value = nullptr;
    Expression* extra = nullptr;
    Operator op = Operator::Add;
    Annotation annotation;
    Block body;
    Block otherwise;
    Block finally;
    std::vector<Clause> clauses;
    Expressions decorators;
    Expressions arguments; ///< As those of a Call.
    Function* function = nullptr;
    QString module; ///< Absolute.
    QString name;
    bool isAsync = false;
    bool catchesGroups = false; ///< `except*`

    [[nodiscard]] Expression* target() const { return targets.empty() ? nullptr : targets[0]; }
};

} // namespace gccai::python
