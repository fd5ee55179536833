#define _POSIX_C_SOURCE 200809L

#include "output_files.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool write_all(int descriptor, Bytes bytes) {
    for (size_t done = 0; done < bytes.size;) {
        ssize_t count = write(descriptor, bytes.data + done, bytes.size - done);
        if (count <= 0) {
            return false;
        }
        done += (size_t)count;
    }
    return true;
}

static void refuse_to_overwrite_source(const Options* options, const struct stat* output) {
    for (int index = 0; index < options->sources.count; index++) {
        struct stat source;
        if (stat(options->sources.items[index], &source) == 0 && source.st_dev == output->st_dev &&
            source.st_ino == output->st_ino) {
            fail("input file '%s' is the same as output file", options->sources.items[index]);
        }
    }
}

static bool is_named_as_c(const char* path) {
    const char* suffix = strrchr(path, '.');
    return suffix && (strcmp(suffix, ".c") == 0 || strcmp(suffix, ".h") == 0);
}

// A file is written under another name and then renamed, so that a failure leaves the old one, and
// a running program can be replaced. macOS needs that too, since it remembers a signature by the
// file. A device such as /dev/null is written in place.
void write_output(const Options* options, const char* path, Bytes bytes, OutputKind kind) {
    struct stat existing;
    bool exists = stat(path, &existing) == 0;
    bool is_in_place = exists && !S_ISREG(existing.st_mode);
    if (exists && !is_in_place) {
        refuse_to_overwrite_source(options, &existing);
        if (kind != OUTPUT_TEXT && is_named_as_c(path)) {
            fail("'%s' has the name of a source, and is not replaced", path);
        }
    }
    const char* written = is_in_place ? path : format("%s.%d.part", path, (int)getpid());
    int descriptor =
        open(written, O_WRONLY | O_CREAT | O_TRUNC, kind == OUTPUT_PROGRAM ? 0777 : 0666);
    if (descriptor < 0 || !write_all(descriptor, bytes) || close(descriptor) != 0 ||
        (!is_in_place && rename(written, path) != 0)) {
        int cause = errno;
        if (!is_in_place) {
            unlink(written);
        }
        fail("cannot write %s: %s", path, strerror(cause));
    }
}

void show_text(const Options* options, Bytes text) {
    if (options->output && strcmp(options->output, "-") != 0) {
        write_output(options, options->output, text, OUTPUT_TEXT);
    } else if (!write_all(STDOUT_FILENO, text)) {
        fail("cannot write the output: %s", strerror(errno));
    }
}
