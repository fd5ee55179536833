#pragma once

// The policy language, shared by the plugin and the workbench:
//
//     line       = [rule] ["#" comment]
//     rule       = "disable_pass" "=" pass ["#" number] ["if" condition {"&&" condition}]
//     condition  = feature relation integer | "function" ("==" | "!=") string

#include "plugin/policy/relation.h"
#include "plugin/schema/features.h"

#include <string>
#include <vector>

namespace gccai::policy {

inline constexpr std::size_t sizeLimit = std::size_t{16} * 1024 * 1024;

struct Condition {
    std::optional<std::size_t> feature; ///< Its place in `featureTable`; none for a name.
    Relation relation = Relation::Equal;
    std::int64_t bound = 0;
    std::string functionName;
};

struct Rule {
    int line = 0;
    std::string text; ///< As written, without its comment.
    std::string pass;
    int passColumn = 0;
    std::optional<int> passNumber;
    std::vector<Condition> conditions;
};

struct Error {
    int line = 0;
    int column = 0;      ///< In bytes, from 1.
    std::string message; ///< The cause, then a suggestion.
};

struct Policy {
    std::vector<Rule> rules;
    std::vector<Error> errors; ///< With any of these, the policy must not be used.
};

Policy parsePolicy(std::string_view text);

/// "FILE:LINE: message"
std::string describe(const Error& error, std::string_view file);

} // namespace gccai::policy
