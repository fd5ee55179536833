#pragma once

#include "core/ir/function_columns.h"
#include "plugin/policy/relation.h"

#include <QStringMatcher>

namespace gccai {

/// Words and conditions, such as `parse calls>=3 max_loop_depth>0`. A function passes if every
/// condition holds and every word is in its signature or file, in any case, or is its symbol.
class FunctionFilter {
public:
    static Outcome<FunctionFilter> parse(const QString& text);

    [[nodiscard]] FunctionRows select(const FunctionRows& rows) const;

private:
    struct Condition {
        const FunctionColumn* column;
        Relation relation;
        qint64 bound;
    };

    std::vector<Condition> conditions_;
    QStringList words_;
};

} // namespace gccai
