#pragma once

#include "core/learn/observations.h"

namespace gccai {

/// The sets of actions that gain most if every function tries the same ones, and keeps those that
/// pay: what a model must beat. Gains within a set are taken to add up. The best set comes first.
std::vector<std::vector<int>> bestFixedList(const Observations& observations, int tries);

} // namespace gccai
