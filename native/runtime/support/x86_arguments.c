// `va_arg` under the System V convention. The compiler says where each eightbyte of the argument
// would be if there were registers left: two bits for each.

enum { INTEGER_CLASS = 1, FLOAT_CLASS = 2 };

enum { END_OF_INTEGERS = 6 * 8, END_OF_FLOATS = END_OF_INTEGERS + 8 * 16 };

typedef struct {
    unsigned next_integer; // These two count from `saved_registers`.
    unsigned next_float;
    char* next_on_stack;
    char* saved_registers;
} Arguments;

static unsigned count_class(int classes, int wanted) {
    return ((classes & 3) == wanted) + (classes >> 2 == wanted);
}

// Returns where the argument is. One that was in registers is put together in `pair`.
void* __selfcc_next_x86_argument(Arguments* list, int classes, long size, long alignment,
                                 long* pair) {
    if (classes == 0 ||
        list->next_integer + 8 * count_class(classes, INTEGER_CLASS) > END_OF_INTEGERS ||
        list->next_float + 16 * count_class(classes, FLOAT_CLASS) > END_OF_FLOATS) {
        char* argument = list->next_on_stack + (-(long)list->next_on_stack & (alignment - 1));
        list->next_on_stack = argument + (size + 7) / 8 * 8;
        return argument;
    }
    for (long* part = pair; classes != 0; part++, classes >>= 2) {
        if ((classes & 3) == INTEGER_CLASS) {
            *part = *(long*)(list->saved_registers + list->next_integer);
            list->next_integer += 8;
        } else if ((classes & 3) == FLOAT_CLASS) {
            *part = *(long*)(list->saved_registers + list->next_float);
            list->next_float += 16;
        }
    }
    return pair;
}
