#include "app/gui/launch.h"

int main(int argc, char** argv) {
    return gccai::runWorkbench(argc, argv);
}
