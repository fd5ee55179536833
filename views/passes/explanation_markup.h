#pragma once

#include "core/passes/explanations.h"

#include <QRegularExpression>

namespace gccai {

/// As rich text, for a tooltip or a text browser.
inline QString markupOf(const Explanation& explanation) {
    static const QRegularExpression code("`([^`]*)`");
    return QString("<b>" + explanation.title.toHtmlEscaped() + ".</b> " +
                   explanation.text.toHtmlEscaped())
        .replace(code, "<code>\\1</code>");
}

} // namespace gccai
