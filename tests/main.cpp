#include "tests/support/test_registry.h"

int main(int argc, char** argv) {
    return gccai::test::runNamedTest(argc, argv);
}
