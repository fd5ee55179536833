#pragma once

#include "core/report/report.h"

class QTextDocument;

namespace gccai {

/// Fills an empty document that has its font and its page size. Text goes in through a cursor, so
/// none of it is ever read as markup.
void fillDocument(QTextDocument& document, const Report& report);

} // namespace gccai
