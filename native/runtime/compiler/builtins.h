// Prototypes for calls of functions that were never declared, and for `__builtin_NAME`, which is
// `__selfcc_NAME` or else `NAME`. The parser reads only the line that it needs, without
// preprocessing, so each stands whole on one line. It looks in math.h too.

// clang-format off
int __selfcc_ffs(int);
int __selfcc_ffsl(long);
int __selfcc_ffsll(long long);
int __selfcc_popcount(unsigned);
int __selfcc_popcountl(unsigned long);
int __selfcc_popcountll(unsigned long long);
int __selfcc_parity(unsigned);
int __selfcc_parityl(unsigned long);
int __selfcc_parityll(unsigned long long);
unsigned short __selfcc_bswap16(unsigned short);
_Bool __selfcc_overflowed(int, unsigned long long, int, unsigned long long, int, void*, int, int);
int __selfcc_signbit(double);

_Noreturn void abort(void);
_Noreturn void exit(int);
_Noreturn void _exit(int);
int abs(int);
long labs(long);
long long llabs(long long);
void* malloc(__builtin_size_t);
void* calloc(__builtin_size_t, __builtin_size_t);
void* realloc(void*, __builtin_size_t);
void free(void*);

void* memchr(const void*, int, __builtin_size_t);
int memcmp(const void*, const void*, __builtin_size_t);
void* memcpy(void*, const void*, __builtin_size_t);
void* mempcpy(void*, const void*, __builtin_size_t);
void* memmove(void*, const void*, __builtin_size_t);
void* memset(void*, int, __builtin_size_t);
void bzero(void*, __builtin_size_t);
char* stpcpy(char*, const char*);
char* strcat(char*, const char*);
char* strchr(const char*, int);
int strcmp(const char*, const char*);
char* strcpy(char*, const char*);
__builtin_size_t strcspn(const char*, const char*);
char* strdup(const char*);
__builtin_size_t strlen(const char*);
char* strncat(char*, const char*, __builtin_size_t);
int strncmp(const char*, const char*, __builtin_size_t);
char* strncpy(char*, const char*, __builtin_size_t);
char* strpbrk(const char*, const char*);
char* strrchr(const char*, int);
__builtin_size_t strspn(const char*, const char*);
char* strstr(const char*, const char*);

int printf(const char*, ...);
int sprintf(char*, const char*, ...);
int snprintf(char*, __builtin_size_t, const char*, ...);
int vsnprintf(char*, __builtin_size_t, const char*, __builtin_va_list);
int scanf(const char*, ...);
int putchar(int);
int puts(const char*);
