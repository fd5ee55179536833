// A variable that anything deletes is never certain. So nothing is ever unbound again, and one walk
// does for a loop.

#include "native/python/inference/certainty.h"

#include <unordered_map>

namespace gccai::python {
namespace {

struct Bound {
    bool isReached = true;
    std::vector<bool> variables;

    void meet(const Bound& other) {
        if (!isReached) {
            *this = other;
        }
        for (size_t index = 0; other.isReached && index < variables.size(); ++index) {
            variables[index] = variables[index] && other.variables[index];
        }
    }
};

class PathWalker {
public:
    PathWalker(const Module& module, Certainty& result) : result_(result) {
        for (const Variable& variable : module.variables) {
            indexes_.emplace(&variable, indexes_.size());
        }
        now_.variables.resize(indexes_.size());
        walk(module.top.body);
    }

private:
    using Kind = Expression::Kind;

    [[nodiscard]] bool isBound(const Variable* variable) const {
        return !variable->isDeleted && now_.variables[indexes_.at(variable)];
    }

    void bind(const Expression* target) {
        if (target && target->kind == Kind::Name) {
            now_.variables[indexes_.at(target->variable)] = true;
        } else if (target && (target->kind == Kind::Attribute || target->kind == Kind::Subscript)) {
            read(target);
        } else if (target) {
            std::ranges::for_each(target->parts, [&](const Expression* part) { bind(part); });
        }
    }

    void read(const Expression* expression) {
        if (!expression) {
            return;
        }
        if (expression->kind == Kind::Name && !isBound(expression->variable)) {
            result_.doubtfulReads.insert(expression);
            result_.doubtfulVariables.insert(expression->variable);
        }
        for (const Expression* part : expression->parts) {
            read(expression->kind == Kind::Walrus && part == expression->parts[0] ? nullptr : part);
        }
        if (expression->function) {
            walkApart(*expression->function, nullptr);
        }
    }

    // It runs now or later, so what is bound now is bound in it.
    void walkApart(const Function& function, const Expression* ownName) {
        for (const Parameter& parameter : function.parameters) {
            read(parameter.defaultValue);
        }
        const Bound before = now_;
        now_.isReached = true;
        bind(ownName);
        for (const Parameter& parameter : function.parameters) {
            bind(parameter.name);
        }
        walk(function.body);
        if (now_.isReached) {
            result_.endingWithoutReturn.insert(&function);
        }
        for (const Variable* variable : function.scope->variables) {
            if (function.scope->kind == Scope::Kind::Class && !isBound(variable)) {
                result_.doubtfulVariables.insert(variable);
            }
        }
        now_ = before;
    }

    Bound after(const Block& block, const Bound& start, const Expression* target = nullptr) {
        now_ = start;
        bind(target);
        walk(block);
        return now_;
    }

    void walkLoop(const Statement& loop) {
        const Bound start = now_;
        breaks_.push_back({.isReached = false});
        after(loop.body, start, loop.target());
        const Bound broken = breaks_.back();
        breaks_.pop_back();
        after(loop.otherwise, start);
        const bool isEndless =
            loop.value->kind == Kind::True || loop.value->integer.value_or(0) != 0;
        now_.isReached &= loop.kind == Statement::Kind::For || !isEndless;
        now_.meet(broken);
    }

    void walkTry(const Statement& statement) {
        const Bound start = now_;
        Bound end = after(statement.otherwise, after(statement.body, start));
        for (const Clause& clause : statement.clauses) {
            now_ = start;
            read(clause.test);
            end.meet(after(clause.body, start, clause.target));
        }
        end.isReached &= after(statement.finally, start).isReached;
        now_ = end;
    }

    void walk(const Block& block) {
        for (const Statement* statement : block) {
            walk(*statement);
        }
    }

    void walk(const Statement& statement) {
        using enum Statement::Kind;
        for (const Expressions& parts :
             {statement.decorators, statement.arguments, {statement.value, statement.extra}}) {
            std::ranges::for_each(parts, [&](const Expression* part) { read(part); });
        }
        if (statement.function) {
            const bool isPlainDef = statement.kind == Def && statement.decorators.empty();
            walkApart(*statement.function, isPlainDef ? statement.target() : nullptr);
        }
        switch (statement.kind) {
        case If: {
            const Bound start = now_;
            const Bound taken = after(statement.body, start);
            after(statement.otherwise, start);
            return now_.meet(taken);
        }
        case While:
        case For:
            return walkLoop(statement);
        case Try:
        case Match:
            return walkTry(statement);
        case With: { // The manager may swallow an exception from anywhere in it.
            const Expression* target = statement.target();
            bind(target && target->kind == Kind::Name ? target : nullptr);
            const Bound start = now_;
            bind(target);
            walk(statement.body);
            now_ = start;
            return;
        }
        case Break:
            breaks_.back().meet(now_);
            [[fallthrough]];
        case Continue:
        case Return:
        case Raise:
            now_.isReached = false;
            return;
        case Update:
        case Delete:
            return read(statement.target());
        case Global:
        case Nonlocal:
            return;
        default:
            for (const Expression* target : statement.targets) {
                bind(statement.kind == Annotate && !statement.value ? nullptr : target);
            }
        }
    }

    Certainty& result_;
    std::unordered_map<const Variable*, size_t> indexes_;
    Bound now_;
    std::vector<Bound> breaks_;
};

} // namespace

Certainty findCertainty(const Program& program) {
    Certainty certainty;
    for (const auto& module : program.modules) {
        const PathWalker walker(*module, certainty);
    }
    return certainty;
}

} // namespace gccai::python
