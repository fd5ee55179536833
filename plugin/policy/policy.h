#pragma once

// The policy language, shared by the plugin and the workbench:
//
//     line       = [rule] ["#" comment]
//     rule       = action ["if" condition {"&&" condition}]
//     action     = "disable_pass" "=" pass ["#" number]
//                | "option" "=" one of GCC's options
//                | ("inline" | "vectorize") "=" ("never" | "always")
//                | "unroll" "=" integer
//                | "model" "=" string "sha256" "=" string
//     condition  = (["total_"] feature | "line" | "call" | "loop") relation integer
//                | ("function" | "body" | "caller" | "caller_body") ("==" | "!=") string

#include "plugin/policy/relation.h"
#include "plugin/schema/features.h"

#include <string>
#include <vector>

namespace gccai::policy {

inline constexpr std::size_t sizeLimit = std::size_t{16} * 1024 * 1024;

enum class Action { DisablePass, Option, Inline, Unroll, Vectorize, Model };

/// In the order of `Action`.
inline constexpr auto actionNames = std::to_array<std::string_view>(
    {"disable_pass", "option", "inline", "unroll", "vectorize", "model"});

inline constexpr int largestUnrollFactor = 64;

/// What a condition tests. The last five pick out one call or one loop.
enum class Subject { Feature, Function, Body, Caller, CallerBody, Call, Loop, Line };

/// In the order of `Subject`. A feature goes by its own name.
inline constexpr auto subjectNames = std::to_array<std::string_view>(
    {"", "function", "body", "caller", "caller_body", "call", "loop", "line"});

struct Condition {
    Subject subject = Subject::Feature;
    std::optional<std::size_t> feature; ///< Its place in `featureTable`.
    bool isTotal = false;               ///< Of that feature, over the translation unit.
    Relation relation = Relation::Equal;
    std::int64_t bound = 0; ///< Or a body's digest.
    std::string functionName;

    [[nodiscard]] bool isOnBody() const {
        return subject == Subject::Body || subject == Subject::CallerBody;
    }
};

struct Rule {
    int line = 0;
    std::string text; ///< As written, without its comment.
    Action action = Action::DisablePass;
    int argumentColumn = 0;

    std::string pass;
    std::optional<int> passNumber;
    std::string option;
    int amount = 0;        ///< The unroll factor; or 0 for never, and 1 for always.
    std::string modelFile; ///< From the policy's folder.
    std::string modelDigest;

    std::vector<Condition> conditions;

    /// Whether it is about single calls or loops, and not whole functions.
    [[nodiscard]] bool picksSites() const;

    /// Whether all its conditions are totals, so that it holds for a whole unit or for none of it.
    [[nodiscard]] bool picksUnits() const;
};

/// A digest of what a function does, as rules and records write it: eight hexadecimal digits.
std::string bodyText(std::uint32_t digest);

/// Whether a rule with this action may test that.
bool canTest(Action action, Subject subject);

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
