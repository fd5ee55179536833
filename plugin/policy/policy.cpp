#include "plugin/policy/policy.h"

#include "plugin/policy/option_list.h"
#include "plugin/policy/spelling.h"
#include "plugin/schema/unit_totals.h"

#include <algorithm>
#include <charconv>

namespace gccai::policy {
namespace {

constexpr std::size_t mostErrors = 100;
constexpr std::size_t bodyDigits = 8;
constexpr std::size_t sha256Digits = 64;

bool isBlank(char character) {
    return character == ' ' || character == '\t';
}

bool isWordCharacter(char character) {
    const char lower = static_cast<char>(character | ' ');
    return (lower >= 'a' && lower <= 'z') || (character >= '0' && character <= '9') ||
           character == '_' || character == '-';
}

bool isRelationCharacter(char character) {
    return character == '<' || character == '>' || character == '=' || character == '!';
}

/// Reads one line. Each step returns false once it has set the error.
class LineParser {
public:
    LineParser(std::string_view line, int number) : line_(line), number_(number) {}

    void parseInto(Policy& policy) {
        if (atEnd()) {
            return;
        }
        const std::size_t start = position_;
        Rule rule;
        rule.line = number_;
        if (parseAction(rule) && parseArgument(rule) && parseConditions(rule)) {
            rule.text = line_.substr(start, tokenEnd_ - start);
            policy.rules.push_back(std::move(rule));
        } else {
            policy.errors.push_back(std::move(error_));
        }
    }

private:
    bool parseAction(Rule& rule) {
        const std::string name(take(isWordCharacter));
        const auto* action = std::ranges::find(actionNames, name);
        if (name.starts_with("enable") || name.starts_with("force")) {
            return fail("a policy can never force a pass on; a rule starts with disable_pass=");
        }
        if (action == actionNames.end()) {
            return fail("a rule starts with disable_pass=, option=, inline=, unroll=, vectorize= "
                        "or model=; " +
                        suggestion(name, {actionNames.begin(), actionNames.end()},
                                   "write, say, disable_pass=evrp"));
        }
        rule.action = static_cast<Action>(action - actionNames.begin());
        return accept("=") || fail("expected = after " + name + ", as in disable_pass=evrp");
    }

    bool parseArgument(Rule& rule) {
        skipBlanks();
        rule.argumentColumn = static_cast<int>(tokenStart_) + 1;
        switch (rule.action) {
        case Action::DisablePass:
            return parsePass(rule);
        case Action::Option:
            return parseOption(rule);
        case Action::Model:
            return parseModel(rule);
        case Action::Unroll:
            return (takeInteger(rule.amount) && rule.amount >= 1 &&
                    rule.amount <= largestUnrollFactor) ||
                   fail("expected a factor from 1, for no unrolling, to " +
                        std::to_string(largestUnrollFactor));
        default:
            const std::string_view choice = take(isWordCharacter);
            rule.amount = choice == "always" ? 1 : 0;
            return choice == "always" || choice == "never" || fail("expected never or always");
        }
    }

    bool parseOption(Rule& rule) {
        const auto isPartOfOption = [](char character) { return !isBlank(character); };
        rule.option = take(isPartOfOption);
        if (rule.option == "--param") { // GCC takes it with a space too.
            rule.option += '=' + std::string(take(isPartOfOption));
        }
        const std::string objection = objectionToOption(rule.option);
        return objection.empty() || fail(objection);
    }

    bool parseModel(Rule& rule) {
        const bool isWhole = parseString(rule.modelFile) && take(isWordCharacter) == "sha256" &&
                             accept("=") && parseString(rule.modelDigest);
        std::string& digest = rule.modelDigest;
        std::ranges::transform(digest, digest.begin(), [](char digit) { return digit | ' '; });
        return (isWhole && digest.size() == sha256Digits &&
                digest.find_first_not_of("0123456789abcdef") == std::string::npos) ||
               fail("expected a file and its hash, as in model=\"a.model\" sha256=\"...\" with 64 "
                    "hexadecimal digits; sha256sum gives them");
    }

    bool parsePass(Rule& rule) {
        rule.pass = take(isWordCharacter);
        if (rule.pass.empty()) {
            return fail("expected the name of a pass, such as evrp or tree-ccp2");
        }
        if (!line_.substr(position_).starts_with('#')) {
            return true;
        }
        ++position_;
        int number = 0;
        if (position_ == line_.size() || isBlank(line_[position_]) || !takeInteger(number)) {
            return fail("expected a pass number after #; a comment needs a space before its #");
        }
        rule.passNumber = number;
        return true;
    }

    bool parseConditions(Rule& rule) {
        if (atEnd()) {
            return true;
        }
        if (take(isWordCharacter) != "if") {
            return fail("expected \"if\" or the end of the line; give each pass or option a rule "
                        "of its own");
        }
        do {
            if (!parseCondition(rule.action, rule.conditions.emplace_back())) {
                return false;
            }
        } while (accept("&&"));
        return atEnd() || fail("expected && or the end of the line; for \"or\", write two rules");
    }

    bool parseCondition(Action action, Condition& condition) {
        const std::string_view name = take(isWordCharacter);
        const auto* subject = std::find(subjectNames.begin() + 1, subjectNames.end(), name);
        condition.isTotal = name.starts_with(totalPrefix);
        condition.feature = condition.isTotal ? findTotal(name) : findFeature(name);
        if (subject != subjectNames.end()) {
            condition.subject = static_cast<Subject>(subject - subjectNames.begin());
        } else if (!condition.feature) {
            return fail(name.empty() ? "expected a condition, such as basic_blocks<10"
                                     : unknownFeature(name));
        }
        if (!canTest(action, condition.subject)) {
            return fail("this rule cannot test " + std::string(name) +
                        "; inline= can test caller, caller_body, call and line, and unroll= and "
                        "vectorize= can test loop and line");
        }
        const std::optional<Relation> relation = findRelation(take(isRelationCharacter));
        if (!relation) {
            return fail("expected one of < <= > >= == != after " + std::string(name));
        }
        condition.relation = *relation;
        if (condition.isOnBody()) {
            return parseBody(condition);
        }
        if (condition.subject != Subject::Function && condition.subject != Subject::Caller) {
            return takeInteger(condition.bound) ||
                   fail("expected a whole number of at most 18 digits, as in " + std::string(name) +
                        "<10");
        }
        if (relation != Relation::Equal && relation != Relation::NotEqual) {
            return fail("a name has no order; write function==\"NAME\" or function!=\"NAME\"");
        }
        return parseString(condition.functionName);
    }

    bool parseBody(Condition& condition) {
        const bool isOpened = accept("\"");
        const std::string_view digits = take(isWordCharacter);
        std::uint32_t digest = 0;
        const bool isDigest =
            digits.size() == bodyDigits &&
            std::from_chars(digits.begin(), digits.end(), digest, 16).ptr == digits.end();
        const bool isEquality =
            condition.relation == Relation::Equal || condition.relation == Relation::NotEqual;
        if (!isEquality || !isOpened || !isDigest || !accept("\"")) {
            return fail("expected eight hexadecimal digits, as in body==\"09c4e1f7\"; gcc-ai tune "
                        "writes them");
        }
        condition.bound = digest;
        tokenEnd_ = position_;
        return true;
    }

    bool parseString(std::string& text) {
        if (!accept("\"")) {
            return fail("expected a name in straight double quotes, as in function==\"parse\"");
        }
        for (; position_ < line_.size() && line_[position_] != '"'; ++position_) {
            if (line_[position_] == '\\' && position_ + 1 < line_.size()) {
                ++position_;
            }
            text += line_[position_];
        }
        if (position_ == line_.size()) {
            return fail("the name is never closed; add a \" after it");
        }
        tokenEnd_ = ++position_;
        return !text.empty() || fail("the name is empty; write function==\"NAME\"");
    }

    static std::string unknownFeature(std::string_view name) {
        std::vector<std::string> known{"function", "body", "caller", "caller_body"};
        for (std::size_t index = 0; index < featureCount; ++index) {
            known.emplace_back(featureTable[index].key);
            if (hasTotal(index)) {
                known.push_back(std::string(totalPrefix) + known.back());
            }
        }
        return "unknown feature \"" + std::string(name) + "\"; " +
               suggestion(name, {known.begin(), known.end()}, "gcc-ai features lists them");
    }

    void skipBlanks() {
        while (position_ < line_.size() && isBlank(line_[position_])) {
            ++position_;
        }
        tokenStart_ = position_;
    }

    bool atEnd() {
        skipBlanks();
        return position_ == line_.size() ||
               (line_[position_] == '#' && (position_ == 0 || isBlank(line_[position_ - 1])));
    }

    bool accept(std::string_view token) {
        skipBlanks();
        const bool found = line_.substr(position_).starts_with(token);
        position_ += found ? token.size() : 0;
        return found;
    }

    template <typename Belongs>
    std::string_view take(Belongs belongs) {
        skipBlanks();
        while (position_ < line_.size() && belongs(line_[position_])) {
            ++position_;
        }
        tokenEnd_ = position_;
        return line_.substr(tokenStart_, position_ - tokenStart_);
    }

    template <typename Integer>
    bool takeInteger(Integer& value) {
        const std::string_view digits =
            take([](char character) { return isWordCharacter(character) || character == '.'; });
        const auto result = std::from_chars(digits.begin(), digits.end(), value);
        return result.ec == std::errc() && result.ptr == digits.end();
    }

    bool fail(std::string message) {
        error_ = {number_, static_cast<int>(tokenStart_) + 1, std::move(message)};
        return false;
    }

    std::string_view line_;
    int number_;
    std::size_t position_ = 0;
    std::size_t tokenStart_ = 0;
    std::size_t tokenEnd_ = 0;
    Error error_;
};

} // namespace

bool Rule::picksSites() const {
    return std::ranges::any_of(conditions, [](const Condition& condition) {
        return condition.subject >= Subject::Caller;
    });
}

bool Rule::picksUnits() const {
    return std::ranges::all_of(conditions, &Condition::isTotal);
}

std::string bodyText(std::uint32_t digest) {
    std::array<char, bodyDigits> digits{};
    const std::string text(digits.data(),
                           std::to_chars(digits.begin(), digits.end(), digest, 16).ptr);
    return std::string(bodyDigits - text.size(), '0') + text;
}

bool canTest(Action action, Subject subject) {
    const bool isOnLoops = action == Action::Unroll || action == Action::Vectorize;
    switch (subject) {
    case Subject::Caller:
    case Subject::CallerBody:
    case Subject::Call:
        return action == Action::Inline;
    case Subject::Loop:
        return isOnLoops;
    case Subject::Line:
        return isOnLoops || action == Action::Inline;
    default:
        return true;
    }
}

Policy parsePolicy(std::string_view text) {
    Policy policy;
    if (text.size() > sizeLimit) {
        policy.errors.push_back({1, 1, "the policy is larger than the limit of 16 MiB"});
    } else if (text.find('\0') != std::string_view::npos) {
        policy.errors.push_back({1, 1, "the policy is UTF-16, or not text; save it as UTF-8"});
    }
    if (!policy.errors.empty()) {
        return policy;
    }
    if (text.starts_with("\xEF\xBB\xBF")) {
        text.remove_prefix(3);
    }
    for (int number = 1; !text.empty() && policy.errors.size() < mostErrors; ++number) {
        const auto* end = std::find_if(text.begin(), text.end(), [](char character) {
            return character == '\n' || character == '\r';
        });
        const std::string_view line(text.begin(), end);
        LineParser(line, number).parseInto(policy);
        text.remove_prefix(line.size());
        text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
    }
    return policy;
}

std::string describe(const Error& error, std::string_view file) {
    return std::string(file) + ':' + std::to_string(error.line) + ": " + error.message;
}

} // namespace gccai::policy
