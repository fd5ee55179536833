#include "tests/support/repair_runs.h"

namespace gccai::test {

QString RepairOutput::check(const QString& name) const {
    for (const Json& each : candidate().at("checks")) {
        if (stringField(each, "name") == name) {
            return each.at("result");
        }
    }
    return {};
}

RepairOutput runRepairCommand(const Sandbox& sandbox, const QStringList& arguments,
                              const QString& geminiKey) {
    const ProcessResult result = require(JobContext().run(
        {.program = builtProgram("gcc-ai"),
         .arguments = QStringList{"repair", "--json", "--compiler", testCompiler()} + arguments,
         .directory = sandbox.path(),
         .environment = {{"GEMINI_API_KEY", geminiKey}, {"GCC_AI_MODEL_KEY", ""}}}));
    const Outcome<Json> json = parseJson(result.output);
    return {result.ending == ProcessResult::Ending::Exited ? result.code : -1,
            json ? *json : Json(), QString::fromUtf8(result.errors)};
}

QByteArray programWith(const QByteArray& body, const QByteArray& before) {
    QByteArray program = "#include <stdio.h>\n" + before + "\nint main(void) {\n";
    for (const QByteArray& line : body.split('\n')) {
        program += "    " + line + '\n';
    }
    return program + "    return 0;\n}\n";
}

void commitEverything(const Sandbox& sandbox) {
    const ProcessResult result =
        sandbox.run("sh", {"-ec", "git init -q; git config user.name Tests; git config user.email "
                                  "tests@example.org; git add .; git commit -qm Start"});
    if (!result.succeeded()) {
        qFatal("%s", result.errors.constData());
    }
}

} // namespace gccai::test
