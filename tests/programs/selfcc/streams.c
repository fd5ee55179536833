// Random reads, writes and seeks on one file, and the same on the heap and on strings.

#define _XOPEN_SOURCE 700

#include "noise.h"

#include <stdlib.h>

static char bytes[20000];

static unsigned checksum(const char* memory, size_t size) {
    unsigned sum = 0;
    for (size_t index = 0; index < size; index++) {
        sum = sum * 31 + (unsigned char)memory[index];
    }
    return sum;
}

static void exercise_file(const char* mode) {
    FILE* file = fopen("scratch", mode);
    for (int round = 0; round < 300; round++) {
        size_t size = (size_t)below(round % 5 == 0 ? 20000 : 50);
        fseek(file, below(30000), SEEK_SET);
        if (round % 3 == 0) {
            memset(bytes, 'a' + round % 26, size);
            fwrite(bytes, 1, size, file);
            fputs("\n", file);
        } else if (round % 3 == 1) {
            size = fread(bytes, 1, size, file);
            printf("%zu %u %d ", size, checksum(bytes, size), feof(file) != 0);
        } else {
            int first = fgetc(file);
            ungetc(first, file);
            printf("%d %u ", first, fgets(bytes, 40, file) ? checksum(bytes, strlen(bytes)) : 0);
        }
        printf("%ld\n", ftell(file));
    }
    fclose(file);
}

static void exercise_heap(void) {
    char* blocks[40] = {0};
    size_t sizes[40] = {0};
    for (int round = 0; round < 1500; round++) {
        int index = below(40);
        size_t size = 1 + (size_t)below(round % 50 == 0 ? 3000000 : 3000);
        size_t kept = size < sizes[index] ? size : sizes[index];
        if (round % 4 == 0) {
            free(blocks[index]);
            blocks[index] = round % 8 == 0 ? aligned_alloc(256, size) : calloc(size, 1);
            kept = round % 8 == 0 ? 0 : size;
        } else {
            blocks[index] = realloc(blocks[index], size);
        }
        printf("%d %u\n", (int)((size_t)blocks[index] % (round % 8 == 0 ? 256 : 16)),
               checksum(blocks[index], kept));
        memset(blocks[index], round, size);
        sizes[index] = size;
    }
}

static int sign_of(int number) {
    return (number > 0) - (number < 0);
}

static void exercise_strings(void) {
    for (int round = 0; round < 1000; round++) {
        char text[100] = {0};
        for (int index = below(99); index >= 0; index--) {
            text[index] = "ab,\xE9"[below(4)];
        }
        int from = below(20);
        memmove(text + round % 20, text + from, (size_t)round % 79);
        const char* found = strstr(text, &"b,ab"[round % 5]);
        const char* last = strrchr(text, ',');
        printf("%d %d %zu %zu %d %d", found ? (int)(found - text) : -1,
               last ? (int)(last - text) : -1, strspn(text, "ab"), strcspn(text, ","),
               sign_of(strncmp(text, text + from, 3)), sign_of(memcmp(text, text + from, 17)));
        for (const char* word = strtok(text, ",b"); word; word = strtok(NULL, ",b")) {
            printf(" %s", word);
        }
        printf(" %d %ld\n", rand(), lrand48());
    }
}

int main(void) {
    exercise_file("w+");
    exercise_file("r+");
    exercise_file("a+");
    exercise_heap();
    exercise_strings();
    return remove("scratch");
}
