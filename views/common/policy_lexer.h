#pragma once

#include <Qsci/qscilexercustom.h>

namespace gccai {

/// Colours a policy. It judges nothing: errors come from the policy parser.
class PolicyLexer : public QsciLexerCustom {
public:
    enum Style { Plain, Comment, Keyword, Text, Number };

    using QsciLexerCustom::QsciLexerCustom;

    [[nodiscard]] const char* language() const override { return "Policy"; }
    [[nodiscard]] QString description(int style) const override {
        return style <= Number ? language() : QString();
    }
    void styleText(int start, int end) override;
};

} // namespace gccai
