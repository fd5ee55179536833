#include "tests/benchmarks/benchmarks.h"

int main(int argc, char** argv) {
    return gccai::test::runBenchmarks(argc, argv);
}
