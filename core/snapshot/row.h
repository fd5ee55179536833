#pragma once

#include "plugin/schema/capture.h"

#include <QByteArray>

#include <algorithm>
#include <memory>
#include <vector>

namespace gccai {

using capture::Form;
using capture::RowKind;

/// Stands for a name that GCC made up and may renumber at any time.
using NumberedName = std::size_t;

NumberedName nameOfBlock(int index);

/// An SSA name, a temporary, a pseudo register, a label or a block, where a row spells it.
struct NameUse {
    NumberedName name = 0;
    int offset = 0;
    int length = 0;
    bool isBlock = false;
};

/// One line of a function's text. Snapshots share the rows that they have in common.
struct Row {
    RowKind kind = RowKind::Other;
    QByteArray text;
    QByteArray memory;            ///< Its virtual operands, which are not part of the code.
    int line = 0;                 ///< In the function's own file; 0 if it has none there.
    int callLine = 0;             ///< For inlined code: the call that it replaced.
    std::vector<int> mergedLines; ///< Of a PHI: lines that live on only as its operands.

    std::size_t shape = 0; ///< A hash of the code without its `names`.
    std::vector<NameUse> names;

    [[nodiscard]] bool comesFrom(int sourceLine) const {
        return sourceLine != 0 && (line == sourceLine || callLine == sourceLine ||
                                   std::ranges::count(mergedLines, sourceLine) > 0);
    }
    [[nodiscard]] int shownLine() const { return line != 0 ? line : callLine; }

    /// Whether it does something when the program runs.
    [[nodiscard]] bool isOperation() const {
        return kind == RowKind::Statement || kind == RowKind::Call || kind == RowKind::Branch;
    }

    /// Sets `shape` and `names` from the text. `x_2` is an SSA name only if 2 is in `ssaVersions`.
    void findNames(Form form, const std::vector<int>& ssaVersions);
};

using SharedRow = std::shared_ptr<const Row>;

} // namespace gccai
