// What only Windows has. It prints its arguments, and then one word for each thing that works.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef _WIN32
#include <windows.h>

// NOLINTNEXTLINE(readability-identifier-naming)
WORD RtlCaptureStackBackTrace(DWORD skipped, DWORD most, void** frames, DWORD* hash);

static DWORD (*const volatile process_id)(void) = GetCurrentProcessId;
static volatile double weight = 1.5;

// Each level saves registers of both kinds and moves the stack pointer, so only the unwind data can
// find the next.
static int depth_seen(int levels) {
    void* frames[60];
    if (levels == 0) {
        return RtlCaptureStackBackTrace(0, 60, frames, NULL);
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
    printf(" %s", system("exit 5") == 5 ? "system" : "no-system");
    setenv("GREETING", "piped", 1);
    char line[20] = "";
    FILE* pipe = popen("echo %GREETING%", "r");
    printf(" %.5s", fgets(line, sizeof line, pipe));
    printf(" %s", pclose(pipe) == 0 && getenv("greeting") ? "closed" : "open");
    return fclose(fopen("größe.txt", "w"));
}
#endif
