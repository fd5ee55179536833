#include "native/python/typed/call_plan.h"

namespace gccai::python {

std::optional<CallPlan> CallPlan::make(const std::vector<Signature::Formal>& formals,
                                       const Expression& call, bool passesFirst) {
    using enum Parameter::Kind;
    CallPlan plan = {std::vector<std::vector<size_t>>(formals.size())};
    size_t position = 0;
    for (size_t index = passesFirst ? 0 : 1; index < call.parts.size(); ++index) {
        const Expression& argument = *call.parts[index];
        const bool isKeyword = index > 0 && argument.kind == Expression::Kind::Keyword;
        if (argument.kind == Expression::Kind::Starred || (isKeyword && argument.name.isEmpty())) {
            return std::nullopt;
        }
        const auto takes = [&](const Signature::Formal& formal) {
            return formal.kind == Keywords ||
                   (formal.name == argument.name &&
                    (formal.kind == Ordinary || formal.kind == KeywordOnly));
        };
        const size_t chosen =
            isKeyword ? size_t(std::ranges::find_if(formals, takes) - formals.begin()) : position;
        if (chosen == formals.size() || (!isKeyword && formals[chosen].kind > Rest)) {
            return std::nullopt;
        }
        position += !isKeyword && formals[chosen].kind != Rest ? 1 : 0;
        plan.taken[chosen].push_back(index);
    }
    for (size_t index = 0; index < formals.size(); ++index) {
        const size_t count = plan.taken[index].size();
        if (formals[index].kind != Rest && formals[index].kind != Keywords &&
            (count > 1 || (count == 0 && !formals[index].isOptional))) {
            return std::nullopt;
        }
    }
    return plan;
}

const Expression* valueOfArgument(const Expression* argument) {
    return argument->kind == Expression::Kind::Keyword ||
                   argument->kind == Expression::Kind::Starred
               ? argument->parts[0]
               : argument;
}

bool hasOnlyPositional(const Expression& call) {
    return std::ranges::all_of(
        call.parts, [](const Expression* part) { return valueOfArgument(part) == part; });
}

} // namespace gccai::python
