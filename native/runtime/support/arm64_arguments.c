// `va_arg` under Arm's own calling convention.

typedef struct {
    char* next_on_stack;
    char* end_of_integers; // Of the registers that the function saved.
    char* end_of_floats;
    int next_integer; // These two count up to 0, from those ends.
    int next_float;
} Arguments;

enum { FLOAT_REGISTER_SIZE = 16 };

// Returns where the argument is. `float_size` is 0 unless it travels in floating registers; each
// then holds one of its members, and they are put together in `room`.
void* __selfcc_next_arm64_argument(Arguments* list, int size, int alignment, int float_size,
                                   char* room) {
    if (float_size == 0 && list->next_integer < 0) {
        int start = (list->next_integer + alignment - 1) & -alignment;
        list->next_integer = start + size;
        if (list->next_integer <= 0) {
            return list->end_of_integers + start;
        }
    } else if (float_size != 0 && list->next_float < 0) {
        const char* first = list->end_of_floats + list->next_float;
        list->next_float += size / float_size * FLOAT_REGISTER_SIZE;
        for (int byte = 0; list->next_float <= 0 && byte < size; byte++) {
            room[byte] = first[byte / float_size * FLOAT_REGISTER_SIZE + byte % float_size];
        }
        if (list->next_float <= 0) {
            return room;
        }
    }
    char* argument = list->next_on_stack + (-(long long)list->next_on_stack & (alignment - 1));
    list->next_on_stack = argument + (size + 7) / 8 * 8;
    return argument;
}
