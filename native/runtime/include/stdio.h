#pragma once

#include <stdarg.h>
#include <stddef.h>

typedef struct __file FILE;
typedef __INTPTR_TYPE__ fpos_t;

#define EOF (-1)
#define BUFSIZ 8192
#define FILENAME_MAX 4096
#define FOPEN_MAX 16
#ifdef _WIN32
#define L_tmpnam 280
#else
#define L_tmpnam 20
#endif
#define TMP_MAX 238328
#define _IOFBF 0
#define _IOLBF 1
#define _IONBF 2
#define SEEK_SET 0
#define SEEK_CUR 1
#define SEEK_END 2

extern FILE* stdin;
extern FILE* stdout;
extern FILE* stderr;
#define stdin stdin
#define stdout stdout
#define stderr stderr

int remove(const char* path);
int rename(const char* from, const char* to);
FILE* tmpfile(void);
char* tmpnam(char* path);

FILE* fopen(const char* path, const char* mode);
FILE* freopen(const char* path, const char* mode, FILE* file);
int fclose(FILE* file);
int fflush(FILE* file);
void setbuf(FILE* file, char* buffer);
int setvbuf(FILE* file, char* buffer, int mode, size_t size);

int printf(const char* format, ...);
int fprintf(FILE* file, const char* format, ...);
int sprintf(char* text, const char* format, ...);
int snprintf(char* text, size_t size, const char* format, ...);
int vprintf(const char* format, va_list arguments);
int vfprintf(FILE* file, const char* format, va_list arguments);
int vsprintf(char* text, const char* format, va_list arguments);
int vsnprintf(char* text, size_t size, const char* format, va_list arguments);

int scanf(const char* format, ...);
int fscanf(FILE* file, const char* format, ...);
int sscanf(const char* text, const char* format, ...);
int vscanf(const char* format, va_list arguments);
int vfscanf(FILE* file, const char* format, va_list arguments);
int vsscanf(const char* text, const char* format, va_list arguments);

int fgetc(FILE* file);
int getc(FILE* file);
int getchar(void);
int ungetc(int character, FILE* file);
char* fgets(char* line, int size, FILE* file);
size_t fread(void* items, size_t size, size_t count, FILE* file);
int fputc(int character, FILE* file);
int putc(int character, FILE* file);
int putchar(int character);
int fputs(const char* text, FILE* file);
int puts(const char* text);
size_t fwrite(const void* items, size_t size, size_t count, FILE* file);

int fseek(FILE* file, long offset, int origin);
long ftell(FILE* file);
void rewind(FILE* file);
int fgetpos(FILE* file, fpos_t* position);
int fsetpos(FILE* file, const fpos_t* position);
void clearerr(FILE* file);
int feof(FILE* file);
int ferror(FILE* file);
void perror(const char* subject);

#include <bits/features.h>
#ifdef __WITH_POSIX
typedef __INTPTR_TYPE__ ssize_t;
typedef __INTPTR_TYPE__ off_t;

FILE* fdopen(int descriptor, const char* mode);
int fileno(FILE* file);
int fseeko(FILE* file, off_t offset, int origin);
off_t ftello(FILE* file);
ssize_t getdelim(char** line, size_t* capacity, int delimiter, FILE* file);
ssize_t getline(char** line, size_t* capacity, FILE* file);
int asprintf(char** text, const char* format, ...);
int vasprintf(char** text, const char* format, va_list arguments);
FILE* popen(const char* command, const char* mode);
int pclose(FILE* file);

// There is only one thread.
#define flockfile(file) ((void)(file))
#define funlockfile(file) ((void)(file))
#define getc_unlocked getc
#define getchar_unlocked getchar
#define putc_unlocked putc
#define putchar_unlocked putchar
#endif

#ifdef _WIN32
int fileno(FILE* file);
FILE* popen(const char* command, const char* mode);
int pclose(FILE* file);
#define _fileno fileno
#define _popen popen
#define _pclose pclose
#endif
