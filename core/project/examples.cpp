#include "core/project/examples.h"

#include "core/files/file_io.h"

#include <QDir>

namespace gccai {

const std::vector<Example>& bundledExamples() {
    static const std::vector<Example> examples{
        {"loops", "Loops in C", "Nested loops, PHI nodes, trip counts and a switch."},
        {"shapes", "Shapes in C++", "Exception edges, virtual calls and template instances."},
        {"journey", "From loop to vectors",
         "Inlining, constants, dead code, hoisting and vectorisation."},
        {"bubbles", "A slow sort",
         "One of GCC's passes makes it slower. Find it, and promote a policy."},
        {"mistakes", "Broken programs",
         "A class's submissions: slips of syntax, a double free and a crash."},
        {"targets", "Six targets",
         "Structs, variadic calls and type sizes, as each system has them."},
        {"specialise", "Interpreters that vanish",
         "Specialise run to its program, and the dispatch loop is gone."},
        {"serial", "No operating system",
         "A bare arm64 program that prints through a serial port."},
        {"python/planets.py", "Planets in Python",
         "Classes and a generator, compiled to a program that needs no Python."},
        {"python/hidden_notes.py", "Python with NumPy",
         "The plan says which routes can take it, and why the others cannot."}};
    return examples;
}

Outcome<QString> installExample(const QString& name) {
    const QString all = userDataDirectory() + "/examples/";
    const QString folder = name.section('/', 0, 0);
    const QDir target(all + folder);
    for (const QFileInfo& file : QDir(":/examples/" + folder).entryInfoList(QDir::Files)) {
        if (target.exists(file.fileName())) {
            continue;
        }
        const Outcome<> copied =
            writeCacheFile(target.filePath(file.fileName()), *readFile(file.filePath()));
        if (!copied) {
            return copied.problem();
        }
    }
    return all + name;
}

} // namespace gccai
