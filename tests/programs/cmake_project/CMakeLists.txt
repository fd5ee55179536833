# One program twice: as GCC builds it, and under a policy that the test writes.
cmake_minimum_required(VERSION 3.21)
project(Sums LANGUAGES C CXX)
find_package(GccAi 0.1 REQUIRED)
add_compile_options(-O3)
add_link_options(-O3)

add_executable(plain main.cpp)
add_executable(tuned main.cpp)
gcc_ai_apply_policy(tuned "my rules/tuned.policy" ALLOW_UNSAFE_PASSES)

# A source may join its target after the policy did.
add_library(plain_sum STATIC sum.c)
add_library(tuned_sum STATIC)
gcc_ai_apply_policy(tuned_sum "my rules/tuned.policy" ALLOW_UNSAFE_PASSES)
target_sources(tuned_sum PRIVATE sum.c)

target_link_libraries(plain PRIVATE plain_sum)
target_link_libraries(tuned PRIVATE tuned_sum)
