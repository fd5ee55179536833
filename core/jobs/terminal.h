#pragma once

namespace gccai {

[[nodiscard]] bool standardErrorIsTerminal();

} // namespace gccai
