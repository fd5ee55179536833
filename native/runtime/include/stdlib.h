#pragma once

#include <stddef.h>

#define EXIT_SUCCESS 0
#define EXIT_FAILURE 1
#define RAND_MAX 2147483647
#define MB_CUR_MAX ((size_t)1)

typedef struct {
    int quot;
    int rem;
} div_t;

typedef struct {
    long quot;
    long rem;
} ldiv_t;

typedef struct {
    long long quot;
    long long rem;
} lldiv_t;

double atof(const char* text);
int atoi(const char* text);
long atol(const char* text);
long long atoll(const char* text);
float strtof(const char* text, char** end);
double strtod(const char* text, char** end);
long double strtold(const char* text, char** end);
long strtol(const char* text, char** end, int base);
long long strtoll(const char* text, char** end, int base);
unsigned long strtoul(const char* text, char** end, int base);
unsigned long long strtoull(const char* text, char** end, int base);

int rand(void);
void srand(unsigned seed);

void* malloc(size_t size);
void* calloc(size_t count, size_t size);
void* realloc(void* memory, size_t size);
void* aligned_alloc(size_t alignment, size_t size);
void free(void* memory);

_Noreturn void abort(void);
_Noreturn void exit(int status);
_Noreturn void _Exit(int status);
_Noreturn void quick_exit(int status);
int atexit(void (*function)(void));
int at_quick_exit(void (*function)(void));
char* getenv(const char* name);
int system(const char* command);

void* bsearch(const void* key, const void* items, size_t count, size_t size,
              int (*compare)(const void*, const void*));
void qsort(void* items, size_t count, size_t size, int (*compare)(const void*, const void*));

int abs(int number);
long labs(long number);
long long llabs(long long number);
div_t div(int dividend, int divisor);
ldiv_t ldiv(long dividend, long divisor);
lldiv_t lldiv(long long dividend, long long divisor);

int mblen(const char* text, size_t size);
int mbtowc(wchar_t* wide, const char* text, size_t size);
int wctomb(char* text, wchar_t wide);
size_t mbstowcs(wchar_t* wide, const char* text, size_t size);
size_t wcstombs(char* text, const wchar_t* wide, size_t size);

#include <bits/features.h>
#ifdef __WITH_POSIX
#include <alloca.h>
#include <bits/wait_status.h>
#include <sys/types.h>

long random(void);
void srandom(unsigned seed);
double drand48(void);
long lrand48(void);
void srand48(long seed);
int posix_memalign(void** memory, size_t alignment, size_t size);
int setenv(const char* name, const char* value, int overwrites);
int unsetenv(const char* name);
int mkstemp(char* pattern);
char* realpath(const char* path, char* resolved);
#endif
