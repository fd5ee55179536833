// Read before every source file, after the target's own macros.

#define __SELFCC__ 1
#define __STDC__ 1
#define __STDC_VERSION__ 201112L
#define __STDC_HOSTED__ 1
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

#define __ORDER_LITTLE_ENDIAN__ 1234
#define __ORDER_BIG_ENDIAN__ 4321
#define __ORDER_PDP_ENDIAN__ 3412
#define __BYTE_ORDER__ __ORDER_LITTLE_ENDIAN__
#define __FLOAT_WORD_ORDER__ __ORDER_LITTLE_ENDIAN__

#define __CHAR_BIT__ 8
#define __BIGGEST_ALIGNMENT__ 16
#define __SIZEOF_SHORT__ 2
#define __SIZEOF_INT__ 4
#define __SIZEOF_LONG__ 8
#define __SIZEOF_LONG_LONG__ 8
#define __SIZEOF_POINTER__ 8
#define __SIZEOF_SIZE_T__ 8
#define __SIZEOF_PTRDIFF_T__ 8
#define __SIZEOF_WCHAR_T__ 4
#define __SIZEOF_FLOAT__ 4
#define __SIZEOF_DOUBLE__ 8
#define __SIZEOF_LONG_DOUBLE__ 16

#define __SCHAR_MAX__ 0x7f
#define __SHRT_MAX__ 0x7fff
#define __INT_MAX__ 0x7fffffff
#define __LONG_MAX__ 0x7fffffffffffffffL
#define __LONG_LONG_MAX__ 0x7fffffffffffffffLL
#define __WCHAR_MAX__ 0x7fffffff
#define __WCHAR_MIN__ (-__WCHAR_MAX__ - 1)
#define __SIZE_MAX__ 0xffffffffffffffffUL
#define __PTRDIFF_MAX__ __LONG_MAX__
#define __INTMAX_MAX__ __LONG_MAX__

#define __SIZE_TYPE__ unsigned long
#define __PTRDIFF_TYPE__ long
#define __WCHAR_TYPE__ int
#define __WINT_TYPE__ unsigned int
#define __CHAR16_TYPE__ unsigned short
#define __CHAR32_TYPE__ unsigned int
#define __INTPTR_TYPE__ long
#define __UINTPTR_TYPE__ unsigned long
#define __INTMAX_TYPE__ long
#define __UINTMAX_TYPE__ unsigned long
#define __INT8_TYPE__ signed char
#define __INT16_TYPE__ short
#define __INT32_TYPE__ int
#define __INT64_TYPE__ long
#define __UINT8_TYPE__ unsigned char
#define __UINT16_TYPE__ unsigned short
#define __UINT32_TYPE__ unsigned int
#define __UINT64_TYPE__ unsigned long
#define __INT_LEAST8_TYPE__ signed char
#define __INT_LEAST16_TYPE__ short
#define __INT_LEAST32_TYPE__ int
#define __INT_LEAST64_TYPE__ long
#define __UINT_LEAST8_TYPE__ unsigned char
#define __UINT_LEAST16_TYPE__ unsigned short
#define __UINT_LEAST32_TYPE__ unsigned int
#define __UINT_LEAST64_TYPE__ unsigned long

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
#define __LDBL_MANT_DIG__ 64
#define __LDBL_DIG__ 18
#define __LDBL_MAX_EXP__ 16384
#define __LDBL_MAX__ 0x1.fffffffffffffffep16383L
#define __LDBL_MIN__ 0x1p-16382L
#define __LDBL_EPSILON__ 0x1p-63L
#define __LDBL_DENORM_MIN__ 0x1p-16445L

#define __builtin_va_end(list) ((void)(list))
#define __builtin_va_copy(to, from) ((void)(*(to) = *(from)))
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

#define __selfcc_is_signed(value) ((__typeof__(value))-1 < 0)
#define __selfcc_overflows(sign, left, right, result)                                              \
    __builtin_overflowed(sign, (left), __selfcc_is_signed(+(left)), (right),                       \
                         __selfcc_is_signed(+(right)), (void*)(result), sizeof *(result),          \
                         __selfcc_is_signed(*(result)))
#define __builtin_add_overflow(left, right, result) __selfcc_overflows('+', left, right, result)
#define __builtin_sub_overflow(left, right, result) __selfcc_overflows('-', left, right, result)
#define __builtin_mul_overflow(left, right, result) __selfcc_overflows('*', left, right, result)
