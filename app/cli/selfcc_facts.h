#pragma once

#include "core/lessons/lesson_check.h"

namespace gccai {

/// Hands the check of a lesson what Native and Bootstrap mode show.
SelfccFactFinders selfccFactFinders();

} // namespace gccai
