#include "tests/support/captures.h"

namespace gccai::test {

Outcome<Timeline> captureCode(const QString& name, const QByteArray& code, const QString& function,
                              const QStringList& flags, const Configuration& configuration) {
    const Sandbox sandbox;
    const Program program{
        .project = sandbox.write(name, code), .compiler = testCompiler(), .flags = flags};
    JobContext job;
    return runPasses({program, function, configuration}, job);
}

const Step& stepOf(const Journey& journey, const QString& pass) {
    return journey.steps[require(journey.findStep(pass))];
}

QString linesMarked(const Step& step, char sign) {
    QStringList lines;
    for (const QByteArray& line : step.diff->unified().split('\n')) {
        if (line.startsWith(sign)) {
            lines << line.mid(1).simplified();
        }
    }
    return lines.join('\n');
}

QByteArray programBrokenByATailCall(const QByteArray& onFailure) {
    return "__attribute__((noipa)) void* where(void) { return __builtin_return_address(0); }\n"
           "__attribute__((noipa)) void* ask(void) { return where(); }\n"
           "__attribute__((noipa)) void* harmless(void) { return ask(); }\n"
           "int main(void) { if (ask() != ask()) " +
           onFailure + " }\n";
}

QByteArray overflowingProgram() {
    return "#include <stdio.h>\n"
           "__attribute__((noipa)) int before(int x) { return x / 3; }\n"
           "__attribute__((noipa)) int grows(int x) {\n"
           "    if (x < 1) return 0;\n"
           "    int larger = x + 100;\n"
           "    if (larger < 0) return 0;\n"
           "    return 1;\n"
           "}\n"
           "__attribute__((noipa)) int later(int x) { return x * 5; }\n"
           "int main(void) {\n"
           "    puts(grows(2147483600) ? \"wrong\" : \"right\");\n"
           "    return before(1) + later(0);\n"
           "}\n";
}

} // namespace gccai::test
