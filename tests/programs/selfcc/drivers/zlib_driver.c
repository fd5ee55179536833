// Compresses or expands standard input with zlib, a number of times: zlib_driver c|d ROUNDS
// It declares the two functions itself, so that it can be checked without zlib's headers.

#include <stdio.h>
#include <stdlib.h>

int compress(unsigned char* to, unsigned long* to_size, const unsigned char* from,
             unsigned long from_size);
int uncompress(unsigned char* to, unsigned long* to_size, const unsigned char* from,
               unsigned long from_size);

static unsigned char input[8 << 20];
static unsigned char output[8 << 20];

int main(int count, char** arguments) {
    size_t size = fread(input, 1, sizeof input, stdin);
    unsigned long written = 0;
    for (int round = 0; count == 3 && round < atoi(arguments[2]); round++) {
        written = sizeof output;
        if ((*arguments[1] == 'c' ? compress : uncompress)(output, &written, input, size) != 0) {
            return 1;
        }
    }
    return fwrite(output, 1, written, stdout) != written;
}
