#pragma once

#include <QStringList>

#include <vector>

namespace gccai {

struct StackFrame {
    int level = 0;
    QString function;
    QString file; ///< Absolute; empty without debug information.
    int line = 0;
    QStringList locals; ///< Such as "int n = 3". Only GDB gives them.
};

/// Where and why a program stopped.
struct CrashReport {
    QString witness; ///< "gdb", or the sanitizer's name.
    QString signal;  ///< Such as "SIGSEGV"; empty for a hang, and for a sanitizer.
    QString summary;
    std::vector<StackFrame> frames; ///< Innermost first.
    QString text;                   ///< A sanitizer's own words.

    [[nodiscard]] QString describe() const;
};

} // namespace gccai
