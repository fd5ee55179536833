// The part of predefined.h that describes the types.

#define __CHAR_BIT__ 8
#define __BIGGEST_ALIGNMENT__ 16
#define __SIZEOF_SHORT__ 2
#define __SIZEOF_INT__ 4
#define __SIZEOF_LONG_LONG__ 8
#define __SIZEOF_POINTER__ 8
#define __SIZEOF_SIZE_T__ 8
#define __SIZEOF_PTRDIFF_T__ 8
#define __SIZEOF_FLOAT__ 4
#define __SIZEOF_DOUBLE__ 8

#define __SCHAR_MAX__ 0x7f
#define __SHRT_MAX__ 0x7fff
#define __INT_MAX__ 0x7fffffff
#define __LONG_LONG_MAX__ 0x7fffffffffffffffLL

#define __CHAR16_TYPE__ unsigned short
#define __CHAR32_TYPE__ unsigned int
#define __INT8_TYPE__ signed char
#define __INT16_TYPE__ short
#define __INT32_TYPE__ int
#define __UINT8_TYPE__ unsigned char
#define __UINT16_TYPE__ unsigned short
#define __UINT32_TYPE__ unsigned int
#define __INT_LEAST8_TYPE__ signed char
#define __INT_LEAST16_TYPE__ short
#define __INT_LEAST32_TYPE__ int
#define __UINT_LEAST8_TYPE__ unsigned char
#define __UINT_LEAST16_TYPE__ unsigned short
#define __UINT_LEAST32_TYPE__ unsigned int

#define __FLT_EVAL_METHOD__ 0
#define __FLT_RADIX__ 2
#define __FLT_MANT_DIG__ 24
#define __FLT_DIG__ 6
#define __FLT_MAX_EXP__ 128
#define __FLT_MAX__ 0x1.fffffep127F
#define __FLT_MIN__ 0x1p-126F
#define __FLT_EPSILON__ 0x1p-23F
#define __FLT_DENORM_MIN__ 0x1p-149F
#define __DBL_MANT_DIG__ 53
#define __DBL_DIG__ 15
#define __DBL_MAX_EXP__ 1024
#define __DBL_MAX__ 0x1.fffffffffffffp1023
#define __DBL_MIN__ 0x1p-1022
#define __DBL_EPSILON__ 0x1p-52
#define __DBL_DENORM_MIN__ 0x1p-1074

#ifdef _WIN32
#define __SIZEOF_LONG__ 4
#define __LONG_MAX__ 0x7fffffffL
#define __INTPTR_TYPE__ long long
#define __INTMAX_C(number) number##LL
#define __UINTMAX_C(number) number##ULL
#else
#define __SIZEOF_LONG__ 8
#define __LONG_MAX__ 0x7fffffffffffffffL
#define __INTPTR_TYPE__ long
#define __INTMAX_C(number) number##L
#define __UINTMAX_C(number) number##UL
#endif
#define __UINTPTR_TYPE__ unsigned __INTPTR_TYPE__
#define __SIZE_TYPE__ __UINTPTR_TYPE__
#define __PTRDIFF_TYPE__ __INTPTR_TYPE__
#define __INTMAX_TYPE__ __INTPTR_TYPE__
#define __UINTMAX_TYPE__ __UINTPTR_TYPE__
#define __SIZE_MAX__ __UINTMAX_C(0xffffffffffffffff)
#define __INTMAX_MAX__ __INTMAX_C(0x7fffffffffffffff)
#define __PTRDIFF_MAX__ __INTMAX_MAX__

#ifdef __ELF__
#define __INT64_TYPE__ long
#define __selfcc_int64(number) number##L
#define __selfcc_uint64(number) number##UL
#else
#define __INT64_TYPE__ long long
#define __selfcc_int64(number) number##LL
#define __selfcc_uint64(number) number##ULL
#endif
#define __UINT64_TYPE__ unsigned __INT64_TYPE__
#define __INT64_MAX__ __selfcc_int64(0x7fffffffffffffff)
#define __UINT64_MAX__ __selfcc_uint64(0xffffffffffffffff)
#define __INT_LEAST64_TYPE__ __INT64_TYPE__
#define __UINT_LEAST64_TYPE__ __UINT64_TYPE__

#if defined _WIN32
#define __SIZEOF_WCHAR_T__ 2
#define __WCHAR_TYPE__ unsigned short
#define __WCHAR_MAX__ 0xffff
#define __WCHAR_MIN__ 0
#elif defined __aarch64__ && defined __ELF__
#define __SIZEOF_WCHAR_T__ 4
#define __WCHAR_TYPE__ unsigned int
#define __WCHAR_MAX__ 0xffffffffU
#define __WCHAR_MIN__ 0U
#else
#define __SIZEOF_WCHAR_T__ 4
#define __WCHAR_TYPE__ int
#define __WCHAR_MAX__ 0x7fffffff
#define __WCHAR_MIN__ (-__WCHAR_MAX__ - 1)
#endif
#define __WINT_TYPE__ unsigned int

// There a program's long double is a double. The runtime's own is still the wide one.
#if defined __aarch64__ && !defined __ELF__
#define __SELFCC_NARROW_LONG_DOUBLE__ 1
#endif

#if defined __SELFCC_NARROW_LONG_DOUBLE__ && !defined __SELFCC_RUNTIME__
#define __SIZEOF_LONG_DOUBLE__ 8
#define __LDBL_MANT_DIG__ 53
#define __LDBL_DIG__ 15
#define __LDBL_DECIMAL_DIG__ 17
#define __LDBL_MAX_EXP__ 1024
#define __LDBL_MAX_10_EXP__ 308
#define __LDBL_MAX__ 0x1.fffffffffffffp1023L
#define __LDBL_MIN__ 0x1p-1022L
#define __LDBL_EPSILON__ 0x1p-52L
#define __LDBL_DENORM_MIN__ 0x1p-1074L
#else
#define __SIZEOF_LONG_DOUBLE__ 16
#define __LDBL_MAX_EXP__ 16384
#define __LDBL_MAX_10_EXP__ 4932
#define __LDBL_MIN__ 0x1p-16382L
#ifdef __aarch64__
#define __LDBL_MANT_DIG__ 113
#define __LDBL_DIG__ 33
#define __LDBL_DECIMAL_DIG__ 36
#define __LDBL_MAX__ 0x1.ffffffffffffffffffffffffffffp16383L
#define __LDBL_EPSILON__ 0x1p-112L
#define __LDBL_DENORM_MIN__ 0x1p-16494L
#else
#define __LDBL_MANT_DIG__ 64
#define __LDBL_DIG__ 18
#define __LDBL_DECIMAL_DIG__ 21
#define __LDBL_MAX__ 0x1.fffffffffffffffep16383L
#define __LDBL_EPSILON__ 0x1p-63L
#define __LDBL_DENORM_MIN__ 0x1p-16445L
#endif
#endif
