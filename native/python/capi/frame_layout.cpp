#include "native/python/capi/frame_layout.h"

#include "native/python/capi/c_source.h"
#include "native/python/syntax/walk.h"

namespace gccai::python::capi {
namespace {

// Those of the comprehensions and classes that run in the frame.
std::vector<const Variable*> innerVariablesOf(const Function& function) {
    std::vector<const Variable*> variables;
    const auto note = [&](const Function* inner) {
        if (!inner || inner->scope->kind == Scope::Kind::Function) {
            return true;
        }
        for (const Variable* variable : inner->scope->variables) {
            if (inner->scope->kind == Scope::Kind::Comprehension || variable->name == "__class__") {
                variables.push_back(variable);
            }
        }
        return true;
    };
    Walk walk = {.onExpression = [&](const Expression& part) { return note(part.function); }};
    walk.onStatement = [&](const Statement& statement) {
        walk.over(statement.annotation.value);
        if (statement.kind == Statement::Kind::Def) {
            walk.over(statement.function->result.value);
            for (const Parameter& parameter : statement.function->parameters) {
                walk.over(parameter.annotation.value);
            }
        }
        return note(statement.function);
    };
    walk.over(function.body);
    return variables;
}

std::vector<const Variable*> parametersInSlotOrder(const Function& function) {
    using enum Parameter::Kind;
    std::vector<const Variable*> variables;
    for (const Parameter::Kind kind : {PositionalOnly, Ordinary, KeywordOnly, Rest, Keywords}) {
        for (const Parameter& parameter : function.parameters) {
            if (parameter.kind == kind) {
                variables.push_back(parameter.name->variable);
            }
        }
    }
    return variables;
}

int countOf(const Function& function, Parameter::Kind kind) {
    return int(std::ranges::count(function.parameters, kind, &Parameter::kind));
}

QStringList flagsOf(const Function& function, bool isAsync) {
    const Scope& scope = *function.scope;
    const std::pair<bool, const char*> candidates[] = {
        {scope.kind == Scope::Kind::Function, "CODE_IS_FUNCTION"},
        {countOf(function, Parameter::Kind::Rest) > 0, "CODE_HAS_REST"},
        {countOf(function, Parameter::Kind::Keywords) > 0, "CODE_HAS_KEYWORDS"},
        {scope.parent && scope.parent->frame()->kind == Scope::Kind::Function, "CODE_IS_NESTED"},
        {scope.isGenerator && !isAsync, "CODE_IS_GENERATOR"},
        {!scope.isGenerator && isAsync, "CODE_IS_COROUTINE"},
        {scope.isGenerator && isAsync, "CODE_IS_ASYNC_GENERATOR"},
        {scope.module->defersAnnotations, "CODE_DEFERS_ANNOTATIONS"}};
    QStringList flags;
    for (const auto& [holds, flag] : candidates) {
        if (holds) {
            flags.append(flag);
        }
    }
    return flags;
}

} // namespace

FrameLayout::FrameLayout(const Function& function)
    : positionalOnlyCount(countOf(function, Parameter::Kind::PositionalOnly)),
      positionalCount(positionalOnlyCount + countOf(function, Parameter::Kind::Ordinary)),
      keywordOnlyCount(countOf(function, Parameter::Kind::KeywordOnly)),
      isAsync(isAsyncFunction(function)), isGenerator(function.scope->isGenerator),
      handsOnInspector(!inspectorsHandedOn(function.body, false).empty()) {
    flags = flagsOf(function, isAsync);
    CNames fields;
    const auto add = [&](const Variable* variable, char kind) {
        if (!indices.contains(variable) && !variable->isGlobal()) {
            // No macro or keyword of C begins like this.
            indices[variable] = places.size();
            places.push_back({variable, fields.make("the_" + variable->name), kind});
        }
    };
    for (const Variable* variable : parametersInSlotOrder(function)) {
        add(variable, variable->isCaptured ? 'c' : 'p');
    }
    for (const Variable* variable : function.scope->variables) {
        add(variable, variable->isCaptured ? 'c' : 'p');
    }
    for (const Variable* variable : innerVariablesOf(function)) {
        add(variable,
            variable->isCaptured || variable->scope->kind == Scope::Kind::Class ? 'C' : 'P');
    }
    for (const Variable* variable : closureOf(function)) {
        add(variable, 'f');
    }
    Walk{.onExpression = [&](const Expression& part) {
        if (part.kind == Expression::Kind::Walrus) {
            reboundInExpressions.insert(part.parts[0]->variable);
        }
        return true;
    }}.over(function.body);
}

const FrameLayout::Slot* FrameLayout::find(const Variable* variable) const {
    const auto found = indices.find(variable);
    return found == indices.end() ? nullptr : &places[*found];
}

std::vector<const Variable*> closureOf(const Function& function) {
    const std::vector<Variable*>& unsorted = function.scope->freeVariables;
    std::vector<const Variable*> variables(unsorted.begin(), unsorted.end());
    std::ranges::stable_sort(variables, {}, &Variable::name);
    return variables;
}

bool isAsyncFunction(const Function& function) {
    bool waits = function.isAsync;
    if (function.name == "<genexpr>") {
        Walk{.onStatement = [&](const Statement& part) { return !(waits |= part.isAsync); },
             .onExpression =
                 [&](const Expression& part) {
                     return !(waits |= part.kind == Expression::Kind::Await);
                 }}
            .over(function.body);
    }
    return waits;
}

std::vector<Position> inspectorsHandedOn(const Block& body, bool entersFunctions) {
    static const QStringList inspectors = {"eval", "exec", "locals", "globals"};
    std::vector<Position> mentions;
    const Expression* callee = nullptr;
    const auto note = [&](const Expression& part) {
        if (part.kind == Expression::Kind::Name && &part != callee && part.variable->isGlobal() &&
            part.variable->bindingCount == 0 && inspectors.contains(part.name)) {
            mentions.push_back(part.at);
        }
        callee = part.kind == Expression::Kind::Call ? part.parts[0] : nullptr;
        return true;
    };
    Walk{.onExpression = note, .entersFunctions = entersFunctions}.over(body);
    return mentions;
}

const Expression* documentationOf(const Function& function) {
    const Statement* first = function.body.empty() ? nullptr : function.body[0];
    const bool hasText = first && first->kind == Statement::Kind::Evaluate &&
                         first->value->kind == Expression::Kind::String;
    return hasText ? first->value : nullptr;
}

} // namespace gccai::python::capi
