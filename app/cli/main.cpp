#include "app/cli/command_line.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    const QByteArrayList arguments(argv + 1, argv + argc);
    int programNameOnly = 1; // Qt must not take any of GCC's flags for its own.
    const QCoreApplication application(programNameOnly, argv);
    return gccai::runCommandLine(arguments);
}
