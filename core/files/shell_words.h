#pragma once

#include "core/jobs/outcome.h"

#include <QStringList>
#include <QVariant>

namespace gccai {

enum class Quoting {
    Shell,       ///< POSIX quotes and backslashes.
    ResponseFile ///< GCC's `@file`: a backslash escapes any character, inside any quotes.
};

/// Splits text into arguments. Nothing is expanded or run. An open quote is a failure.
Outcome<QStringList> splitWords(const QString& text, Quoting quoting = Quoting::Shell);

/// A command line that a POSIX shell splits back into exactly these words.
QString joinWords(const QStringList& words);

/// Appends the option with its value, or alone for a switch, unless the value is the `usual` one.
void addOption(QStringList& words, const char* option, const QVariant& value,
               const QVariant& usual);

} // namespace gccai
