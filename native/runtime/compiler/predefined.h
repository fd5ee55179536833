// Read before every source file, after the target's own macros.

#define __SELFCC__ 1
#define __STDC__ 1
#define __STDC_VERSION__ 201112L
#define __STDC_UTF_16__ 1
#define __STDC_UTF_32__ 1
#define __STDC_NO_ATOMICS__ 1
#define __STDC_NO_COMPLEX__ 1
#define __STDC_NO_THREADS__ 1

// The output depends on the sources and the options alone.
#define __DATE__ "Jan  1 1970"
#define __TIME__ "00:00:00"

// The oldest GNU C that headers still take seriously. Clang claims the same.
#define __GNUC__ 4
#define __GNUC_MINOR__ 2
#define __GNUC_PATCHLEVEL__ 1
#define __GNUC_STDC_INLINE__ 1
#define __VERSION__ "selfcc"
#define __NO_INLINE__ 1
#define __USER_LABEL_PREFIX__

#ifdef __SELFCC_WAY_BARE__
#define __STDC_HOSTED__ 0
#else
#define __STDC_HOSTED__ 1
#endif

#if defined __ELF__ && __STDC_HOSTED__
#define __linux__ 1
#define __linux 1
#define __gnu_linux__ 1
#define __unix__ 1
#define __unix 1
#endif

#ifdef __aarch64__
#define __ARM_ARCH 8
#ifdef __APPLE__
#define __arm64__ 1
#elif defined __linux__
// Linux's <signal.h> saves the vector registers in this type. It has their size and no arithmetic.
// clang-format off
#define __uint128_t struct { _Alignas(16) unsigned long __halves[2]; }
// clang-format on
#endif
#endif

// Windows has one calling convention, and an import needs no mark.
#ifdef _WIN32
#define __cdecl
#define __stdcall
#define __declspec(attribute) __attribute__((attribute))
#define __int64 long long
#endif

#include "type_sizes.h"

#define __ORDER_LITTLE_ENDIAN__ 1234
#define __ORDER_BIG_ENDIAN__ 4321
#define __ORDER_PDP_ENDIAN__ 3412
#define __BYTE_ORDER__ __ORDER_LITTLE_ENDIAN__
#define __FLOAT_WORD_ORDER__ __ORDER_LITTLE_ENDIAN__

#define __builtin_va_end(list) ((void)(list))
#if defined __x86_64__ && !defined _WIN32 // There a list is an array.
#define __builtin_va_copy(to, from) ((void)(*(to) = *(from)))
#else
#define __builtin_va_copy(to, from) ((void)((to) = (from)))
#endif
#define __builtin_unreachable() __builtin_trap()
#define __builtin_prefetch(address, ...) ((void)(address))
#define __builtin_assume_aligned(address, ...) ((void*)(address))
#define __builtin_object_size(address, kind) ((kind) < 2 ? __SIZE_MAX__ : 0)

#define __builtin_inf() (1.0 / 0.0)
#define __builtin_inff() ((float)__builtin_inf())
#define __builtin_infl() ((long double)__builtin_inf())
#define __builtin_huge_val __builtin_inf
#define __builtin_huge_valf __builtin_inff
#define __builtin_huge_vall __builtin_infl
#define __builtin_nan(payload) (-(0.0 / 0.0))
#define __builtin_nanf(payload) ((float)__builtin_nan(payload))
#define __builtin_nanl(payload) ((long double)__builtin_nan(payload))
#define __builtin_signbitf __builtin_signbit
#define __builtin_signbitl __builtin_signbit
#define __builtin_isgreater(left, right) ((left) > (right))
#define __builtin_isgreaterequal(left, right) ((left) >= (right))
#define __builtin_isless(left, right) ((left) < (right))
#define __builtin_islessequal(left, right) ((left) <= (right))

// clang-format off
#define __builtin_isnan(x) ({ __auto_type __number = (x); __number != __number; })
#define __builtin_isinf(x) ({ __auto_type __number = (x); (__number == __builtin_inff()) - (__number == -__builtin_inff()); })
#define __builtin_isfinite(x) ({ __auto_type __number = (x); __number > -__builtin_inff() && __number < __builtin_inff(); })
#define __builtin_isunordered(left, right) (__builtin_isnan(left) | __builtin_isnan(right))
#define __builtin_islessgreater(left, right)                                                       \
    ({ __auto_type __left = (left); __auto_type __right = (right); __left < __right || __left > __right; })
#define __builtin_fpclassify(nan, infinite, normal, subnormal, zero, x)                            \
    ({ __auto_type __size = (x);                                                                   \
       __size = __size < 0 ? -__size : __size;                                                     \
       __size != __size ? (nan) : __size == __builtin_inff() ? (infinite) : __size == 0 ? (zero)   \
       : __size < _Generic(__size, float: __FLT_MIN__, long double: __LDBL_MIN__, default: __DBL_MIN__) \
           ? (subnormal) : (normal); })
// clang-format on

#define __selfcc_is_signed(value) ((__typeof__(value))-1 < 0)
#define __selfcc_overflows(sign, left, right, result)                                              \
    __builtin_overflowed(sign, (left), __selfcc_is_signed(+(left)), (right),                       \
                         __selfcc_is_signed(+(right)), (void*)(result), sizeof *(result),          \
                         __selfcc_is_signed(*(result)))
#define __builtin_add_overflow(left, right, result) __selfcc_overflows('+', left, right, result)
#define __builtin_sub_overflow(left, right, result) __selfcc_overflows('-', left, right, result)
#define __builtin_mul_overflow(left, right, result) __selfcc_overflows('*', left, right, result)
