#pragma once

#include <QByteArrayList>

#include <optional>

namespace gccai {

/// How unlikely it is that someone who meant one word typed the other: from 0.1 for a slip of case
/// to 0.5 for an abbreviation, and 0.9 for a word where its start was meant. Nothing if they are
/// not alike.
std::optional<double> unlikeness(const QByteArray& typed, const QByteArray& meant);

/// Up to `most` of `words` that are like `typed`, the likest first, each with its unlikeness.
std::vector<std::pair<double, QByteArray>> nearMisses(const QByteArray& typed,
                                                      const QByteArrayList& words, int most);

} // namespace gccai
