#include "plugin/policy/matching.h"

#include <algorithm>
#include <cstdlib>
#include <cxxabi.h>
#include <memory>

namespace gccai::policy {
namespace {

/// "int n::S<char>::f[abi:x](int) const" gives "n::S::f".
std::string qualifiedName(std::string_view signature) {
    std::string plain;
    int depth = 0;
    for (std::size_t index = 0; index < signature.size(); ++index) {
        const char character = signature[index];
        if (depth == 0 && (plain == "operator" || plain.ends_with("::operator"))) {
            const std::string_view rest = signature.substr(index);
            return plain + std::string(rest.substr(0, rest.find('(', 1)));
        }
        if (character == '<' || character == '[' || character == '(' || character == '{') {
            ++depth;
        } else if (character == '>' || character == ']' || character == ')' || character == '}') {
            --depth;
        } else if (depth == 0 && character == ' ') {
            // Before the parameters, a space ends the return type; after them, the name.
            if (index > 0 && signature[index - 1] == ')') {
                break;
            }
            plain.clear();
        } else if (depth == 0) {
            plain += character;
        }
    }
    return plain;
}

} // namespace

std::string demangled(std::string_view symbol) {
    if (!symbol.starts_with("_Z")) {
        return {};
    }
    const std::unique_ptr<char, decltype(&std::free)> text(
        abi::__cxa_demangle(std::string(symbol).c_str(), nullptr, nullptr, nullptr), &std::free);
    return text ? text.get() : "";
}

std::vector<std::string> namesOf(std::string_view name, std::string_view symbol) {
    std::vector<std::string> names{std::string(symbol)};
    if (name != symbol) {
        names.emplace_back(name);
    }
    if (const std::string signature = demangled(symbol); !signature.empty()) {
        names.push_back(signature);
        names.push_back(qualifiedName(signature));
        while (names.back().find("::") != std::string::npos) {
            names.push_back(names.back().substr(names.back().find("::") + 2));
        }
    }
    return names;
}

std::string_view originOf(std::string_view symbol) {
    std::size_t end = symbol.size();
    for (const char* mark :
         {".part.", ".isra.", ".constprop.", ".cold", ".lto_priv.", ".localalias"}) {
        end = std::min(end, symbol.find(mark));
    }
    return symbol.substr(0, end);
}

bool matches(const Rule& rule, const FunctionFacts& function, const SiteFacts* site) {
    return std::ranges::all_of(rule.conditions, [&](const Condition& condition) {
        const auto compares = [&](int value) {
            return holds(value, condition.relation, condition.bound);
        };
        const auto names = [&](const FunctionFacts& facts) {
            const bool isNamed =
                std::ranges::find(facts.names, condition.functionName) != facts.names.end();
            return isNamed == (condition.relation == Relation::Equal);
        };
        const auto hasBody = [&](const FunctionFacts& facts) {
            return !facts.body || holds(*facts.body, condition.relation, condition.bound);
        };
        switch (condition.subject) {
        case Subject::Feature:
            return compares(
                (condition.isTotal ? function.totals : function.features)[*condition.feature]);
        case Subject::Function:
            return names(function);
        case Subject::Body:
            return hasBody(function);
        case Subject::Caller:
            return site == nullptr || names(*site->caller);
        case Subject::CallerBody:
            return site == nullptr || hasBody(*site->caller);
        case Subject::Line:
            return site == nullptr || compares(site->line);
        default:
            return site == nullptr || compares(site->number);
        }
    });
}

} // namespace gccai::policy
