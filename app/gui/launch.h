#pragma once

namespace gccai {

/// Runs `gcc-ai-workbench`, and returns its exit status.
int runWorkbench(int argc, char** argv);

} // namespace gccai
