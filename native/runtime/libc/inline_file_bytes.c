// Reading and writing one byte, which nearly always needs only the buffer.

#include "file.h"

int fgetc(FILE* file) {
    return file->next_to_read != file->end_of_read || __has_input(file) ? *file->next_to_read++
                                                                        : EOF;
}

int getc(FILE* file) {
    return fgetc(file);
}

int getchar(void) {
    return fgetc(stdin);
}

int fputc(int character, FILE* file) {
    unsigned char byte = (unsigned char)character;
    if (file->pending > 0 && file->pending < BUFSIZ && file->buffering == _IOFBF) {
        buffer_of(file)[file->pending++] = byte;
        return byte;
    }
    return fwrite(&byte, 1, 1, file) == 1 ? byte : EOF;
}

int putc(int character, FILE* file) {
    return fputc(character, file);
}

int putchar(int character) {
    return fputc(character, stdout);
}
