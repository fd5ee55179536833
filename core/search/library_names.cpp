#include "core/search/library_names.h"

namespace gccai {
namespace {

struct Header {
    QByteArray name;
    QByteArrayList declares;

    Header(const char* header, const char* names)
        : name(header), declares(QByteArray(names).split(' ')) {}
};

const std::vector<Header>& cHeaders() {
    static const std::vector<Header> headers{
        {"stdio.h",
         "printf scanf puts putchar getchar gets fgets fputs fputc fgetc getc putc ungetc "
         "fprintf fscanf sprintf snprintf sscanf vprintf fopen fclose fflush fread fwrite "
         "fseek ftell rewind feof ferror perror getline FILE EOF stdin stdout stderr "
         "SEEK_SET SEEK_END BUFSIZ NULL size_t"},
        {"stdlib.h", "malloc calloc realloc free exit abort abs labs llabs atoi atol atof strtol "
                     "strtoul strtod rand srand qsort bsearch system getenv EXIT_SUCCESS "
                     "EXIT_FAILURE RAND_MAX NULL size_t"},
        {"string.h",
         "strlen strcpy strncpy strcat strncat strcmp strncmp strchr strrchr strstr "
         "strtok strdup strspn strcspn strerror strcasecmp memset memcpy memmove memcmp"},
        {"math.h", "sqrt pow fabs floor ceil round trunc fmod exp log log2 log10 sin cos tan asin "
                   "acos atan atan2 sinh cosh tanh hypot cbrt fmin fmax sqrtf powf fabsf M_PI M_E "
                   "INFINITY NAN"},
        {"ctype.h", "isalpha isdigit isalnum isspace isupper islower ispunct isprint isxdigit "
                    "toupper tolower"},
        {"stdbool.h", "bool true false"},
        {"limits.h", "INT_MAX INT_MIN UINT_MAX LONG_MAX LONG_MIN ULONG_MAX LLONG_MAX LLONG_MIN "
                     "CHAR_BIT CHAR_MAX UCHAR_MAX SHRT_MAX"},
        {"float.h", "FLT_MAX FLT_MIN FLT_EPSILON DBL_MAX DBL_MIN DBL_EPSILON"},
        {"stdint.h", "int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t intptr_t "
                     "uintptr_t INT32_MAX INT64_MAX UINT32_MAX UINT64_MAX SIZE_MAX"},
        {"inttypes.h", "PRId32 PRId64 PRIu32 PRIu64 PRIx64"},
        {"stddef.h", "offsetof ptrdiff_t wchar_t"},
        {"stdarg.h", "va_list va_start va_arg va_end va_copy"},
        {"time.h", "time clock difftime localtime strftime time_t clock_t CLOCKS_PER_SEC"},
        {"assert.h", "assert static_assert"},
        {"errno.h", "errno ERANGE EINVAL ENOENT EINTR ENOMEM"},
        {"signal.h", "signal raise SIGINT SIGTERM SIGSEGV"},
        {"setjmp.h", "setjmp longjmp jmp_buf"},
        {"unistd.h", "read write close sleep usleep fork pipe getpid ssize_t pid_t STDIN_FILENO "
                     "STDOUT_FILENO"},
        {"fcntl.h", "open O_RDONLY O_WRONLY O_CREAT"},
        {"pthread.h", "pthread_t pthread_create pthread_join pthread_mutex_t"}};
    return headers;
}

const std::vector<Header>& cxxHeaders() {
    static const std::vector<Header> headers{
        {"iostream", "cout cin cerr endl ostream istream fixed left right hex boolalpha ios"},
        {"string", "string getline to_string stoi stod"},
        {"vector", "vector"},
        {"algorithm", "sort stable_sort min max swap reverse find find_if count count_if fill copy "
                      "min_element max_element lower_bound upper_bound binary_search unique "
                      "transform for_each all_of any_of next_permutation"},
        {"iomanip", "setw setprecision setfill"},
        {"map", "map multimap"},
        {"set", "set multiset"},
        {"unordered_map", "unordered_map"},
        {"unordered_set", "unordered_set"},
        {"queue", "queue priority_queue"},
        {"stack", "stack"},
        {"deque", "deque"},
        {"list", "list"},
        {"array", "array"},
        {"bitset", "bitset"},
        {"utility", "pair make_pair move"},
        {"tuple", "tuple tie make_tuple"},
        {"optional", "optional nullopt"},
        {"memory", "unique_ptr shared_ptr make_unique make_shared"},
        {"numeric", "accumulate iota gcd"},
        {"functional", "function greater less"},
        {"sstream", "stringstream istringstream ostringstream"},
        {"fstream", "ifstream ofstream fstream"},
        {"limits", "numeric_limits"},
        {"stdexcept", "runtime_error invalid_argument out_of_range logic_error exception"}};
    return headers;
}

/// In C++, `stdio.h` is `cstdio`, where there is such a header.
QByteArray cxxSpellingOf(const QByteArray& header) {
    const bool isPosix = header == "unistd.h" || header == "fcntl.h" || header == "pthread.h";
    return isPosix ? header : 'c' + header.chopped(2);
}

} // namespace

QByteArrayList libraryHeaders(Dialect dialect) {
    QByteArrayList names;
    for (const Header& header : cHeaders()) {
        names << header.name;
        if (dialect == Dialect::Cxx) {
            names << cxxSpellingOf(header.name);
        }
    }
    if (dialect == Dialect::Cxx) {
        for (const Header& header : cxxHeaders()) {
            names << header.name;
        }
        names << "bits/stdc++.h";
    }
    return names;
}

QByteArrayList libraryNames(Dialect dialect) {
    QByteArrayList names;
    for (const Header& header : cHeaders()) {
        names += header.declares;
    }
    if (dialect == Dialect::Cxx) {
        for (const Header& header : cxxHeaders()) {
            names += header.declares;
        }
        names << "std"
              << "nullptr"
              << "this"
              << "static_cast";
    }
    return names;
}

QByteArrayList headersDeclaring(const QByteArray& name, Dialect dialect) {
    QByteArrayList found;
    for (const Header& header : cxxHeaders()) {
        if (dialect == Dialect::Cxx && header.declares.contains(name)) {
            found << header.name;
        }
    }
    for (const Header& header : cHeaders()) {
        if (header.declares.contains(name)) {
            found << (dialect == Dialect::Cxx ? cxxSpellingOf(header.name) : header.name);
        }
    }
    return found;
}

bool isInNamespaceStd(const QByteArray& name) {
    return std::ranges::any_of(
        cxxHeaders(), [&name](const Header& header) { return header.declares.contains(name); });
}

bool isMathFunction(const QByteArray& name) {
    return headersDeclaring(name, Dialect::C).contains("math.h");
}

} // namespace gccai
