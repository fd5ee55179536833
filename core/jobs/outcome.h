#pragma once

#include <QString>

#include <utility>
#include <variant>

namespace gccai {

/// Why work gave no result.
struct Problem {
    QString message; ///< A sentence for the user, naming the cause and, if known, the cure.
    bool cancelled = false;
};

inline Problem failure(QString message) {
    return {.message = std::move(message)};
}

inline Problem cancellation() {
    return {.message = "Cancelled.", .cancelled = true};
}

/// The value of work that has nothing to return.
struct Done {};

/// Success with a value, failure with a message, or cancellation.
template <typename Value = Done>
class [[nodiscard]] Outcome {
public:
    Outcome(Value value) : state_(std::move(value)) {}
    Outcome(Problem problem) : state_(std::move(problem)) {}

    explicit operator bool() const { return std::holds_alternative<Value>(state_); }
    [[nodiscard]] bool cancelled() const { return !*this && problem().cancelled; }
    [[nodiscard]] const Problem& problem() const { return std::get<Problem>(state_); }

    Value& operator*() { return std::get<Value>(state_); }
    const Value& operator*() const { return std::get<Value>(state_); }
    Value* operator->() { return &**this; }
    const Value* operator->() const { return &**this; }

private:
    std::variant<Value, Problem> state_;
};

} // namespace gccai
