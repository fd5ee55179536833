#pragma once

#include <QStringList>

namespace gccai {

/// One `function-outline` record.
struct FunctionOutline {
    QString symbol;
    QString unit;
    bool isAfterInlining = false; ///< Then only `callees` follows.
    QStringList callees;          ///< One for each call.

    QString signature;
    QString file;
    int line = 0;
    QString body; ///< Its digest.
    int statements = 0;
    bool isOptimised = false;
    bool isInlinable = false;
    QList<int> loops;
};

} // namespace gccai
