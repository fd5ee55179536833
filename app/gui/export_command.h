#pragma once

namespace gccai {

bool asksForExport(int argc, char** argv);

/// `gcc-ai-workbench --export RUN OUT`. It needs no display, and reads and writes no settings.
int runExportCommand(int argc, char** argv);

} // namespace gccai
