#pragma once

#include <QByteArray>
#include <QSet>

namespace gccai {

/// The control's output. A word that has been seen to vary between its runs matches any other.
class ExpectedOutput {
public:
    explicit ExpectedOutput(QByteArray output = {}) : output_(std::move(output)) {}

    /// Takes in another output of the control.
    void allow(const QByteArray& other);

    [[nodiscard]] bool matches(const QByteArray& other) const;
    [[nodiscard]] bool isSteady() const { return !varies_; }

    /// False once nothing is left to compare.
    [[nodiscard]] bool hasSteadyWords() const;

private:
    using Place = std::pair<qsizetype, qsizetype>; ///< Line and word.

    [[nodiscard]] QSet<Place> differences(const QByteArray& other) const;

    QByteArray output_;
    QSet<Place> varying_;
    bool varies_ = false;
};

} // namespace gccai
