#pragma once

#include "core/syntax/token.h"

#include <QByteArrayList>

namespace gccai {

/// One of the three kinds of keyword, or `Name`.
Token::Kind kindOfWord(std::string_view word, Dialect dialect);

/// Those that people type, and so misspell.
QByteArrayList everydayKeywords(Dialect dialect);

} // namespace gccai
