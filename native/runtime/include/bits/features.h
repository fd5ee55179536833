// Under -std=c11, the standard headers keep to ISO C unless the program asks for more.

#pragma once

#if !defined __STRICT_ANSI__ || defined _POSIX_C_SOURCE || defined _XOPEN_SOURCE ||                \
    defined _GNU_SOURCE || defined _DEFAULT_SOURCE
#define __WITH_POSIX 1
#endif
