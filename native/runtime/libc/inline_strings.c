// Most texts are short, so a call would be much of the work.

#include "words.h"

#include <string.h>

size_t strlen(const char* text) {
    return (size_t)(find_or_end(text, 0) - text);
}

int strcmp(const char* left, const char* right) {
    for (; *left && *left == *right; left++, right++) {
        while (can_read_word_at(left) && can_read_word_at(right)) {
            Word marks = zeros_in(word_at(left)) | (word_at(left) ^ word_at(right));
            if (marks) {
                size_t index = first_marked_byte(marks);
                return (unsigned char)left[index] - (unsigned char)right[index];
            }
            left += sizeof(Word);
            right += sizeof(Word);
        }
        if (!*left || *left != *right) {
            break;
        }
    }
    return (unsigned char)*left - (unsigned char)*right;
}

int strncmp(const char* left, const char* right, size_t most) {
    for (; most > 0 && *left && *left == *right; left++, most--) {
        right++;
    }
    return most == 0 ? 0 : (unsigned char)*left - (unsigned char)*right;
}

char* strchr(const char* text, int character) {
    char* found = find_or_end(text, (unsigned char)character);
    return *found == (char)character ? found : NULL;
}
