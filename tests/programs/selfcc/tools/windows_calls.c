// What only Windows has. It prints its arguments, and then one word for each thing that works.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef _WIN32
#include <windows.h>

// CONTEXT, as words.
typedef struct {
    _Alignas(16) size_t words[160];
} Context;

#ifdef __aarch64__
enum { PROGRAM_COUNTER = 33 };
#else
enum { PROGRAM_COUNTER = 31 };
#endif

// NOLINTBEGIN(readability-identifier-naming)
void RtlCaptureContext(Context* context);
void* RtlLookupFunctionEntry(size_t address, size_t* image, void* history);
void* RtlVirtualUnwind(DWORD handlers, size_t image, size_t address, void* entry, Context* context,
                       void** data, size_t* frame, void* pointers);
// NOLINTEND(readability-identifier-naming)

// Wine for arm64 has no RtlCaptureStackBackTrace, so this takes the steps itself.
__attribute__((noinline)) static int frames_in_this_image(void) {
    Context context;
    RtlCaptureContext(&context);
    size_t own_image = 0;
    RtlLookupFunctionEntry(context.words[PROGRAM_COUNTER], &own_image, NULL);
    for (int depth = 0;; depth++) {
        size_t address = context.words[PROGRAM_COUNTER];
        size_t image = 0;
        void* entry = RtlLookupFunctionEntry(address, &image, NULL);
        if (!entry || image != own_image || depth == 60) {
            return depth;
        }
        void* data = NULL;
        size_t frame = 0;
        RtlVirtualUnwind(0, image, address, entry, &context, &data, &frame, NULL);
    }
}

static DWORD (*const volatile process_id)(void) = GetCurrentProcessId;
static volatile double weight = 1.5;

// Each level saves registers of both kinds and moves the stack pointer, so only the unwind data can
// find the next.
static int depth_seen(int levels) {
    if (levels == 0) {
        return frames_in_this_image();
    }
    volatile char* room = __builtin_alloca(5000 * (size_t)levels);
    double kept = weight * levels;
    double other = weight + levels;
    room[0] = 1;
    int depth = depth_seen(levels - 1);
    return kept * other == weight * levels * (weight + levels) ? depth * room[0] : -1;
}

int main(int count, char** arguments) {
    for (int index = 1; index < count; index++) {
        printf("[%s]", arguments[index]);
    }
    printf(" %s", depth_seen(7) - depth_seen(0) == 7 ? "unwinds" : "lost");
    printf(" %s", process_id() == GetCurrentProcessId() ? "imports" : "unbound");
    printf(" %s", WEXITSTATUS(system("exit 5")) == 5 ? "system" : "no-system");
    setenv("GREETING", "piped", 1);
    char line[20] = "";
    FILE* pipe = popen("echo %GREETING%", "r");
    printf(" %.5s", fgets(line, sizeof line, pipe));
    printf(" %s", pclose(pipe) == 0 && getenv("greeting") ? "closed" : "open");
    return fclose(fopen("größe.txt", "w"));
}
#endif
