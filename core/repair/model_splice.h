#pragma once

#include "core/repair/model_prompt.h"

namespace gccai {

/// The file with the code of a model's reply in place of the excerpt. All that the model left as it
/// was keeps its bytes, whatever their encoding and line ending. Fails if the reply has no such
/// code.
Outcome<QByteArray> spliceReply(const Excerpt& excerpt, const QString& reply);

} // namespace gccai
