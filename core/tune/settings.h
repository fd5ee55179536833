#pragma once

// A setting is one of GCC's options, such as `-fno-ivopts`, or a pass to disable.

#include <QStringList>

namespace gccai {

/// As in a rule: "option=-fno-ivopts", or "disable_pass=tree-pre".
inline QString actionOf(const QString& setting) {
    return (setting.startsWith('-') ? "option=" : "disable_pass=") + setting;
}

/// A rule for each of the settings, which have spaces between them. Each line ends in `tail`.
inline QString rulesFor(const QString& settings, const QString& tail = {}) {
    QString rules;
    for (const QString& setting : settings.split(' ', Qt::SkipEmptyParts)) {
        rules += actionOf(setting) + tail + '\n';
    }
    return rules;
}

/// The best flags for size that were known without measuring the program.
inline constexpr auto constantSizeFlags = "-Oz -fno-caller-saves -fno-move-loop-invariants";

} // namespace gccai
