#pragma once

#include "core/syntax/source.h"

namespace gccai {

/// How unlike something a person would write the code is, on the scale of a proposal's cost. It
/// adds up the places where indentation and braces disagree, and constructs that compile but are
/// seldom meant. Only the difference between two versions of the same code means anything.
double oddness(const Source& code);

} // namespace gccai
