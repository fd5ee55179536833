#include "app/cli/build_options.h"

namespace gccai {

BuildingCommand::BuildingCommand(CLI::App& parent, const char* name, const char* description)
    : ProgramCommand(parent, name, description) {
    addText(options(), "--build-cmd", recipe_.command, "The project's own build; it runs in a copy")
        ->type_name("COMMAND");
    addText(options(), "--binary", recipe_.binary, "What that command makes")
        ->type_name("PATH")
        ->needs("--build-cmd");
    addText(options(), "--main", recipe_.mainFile,
            "Which source's main to link, if several have one")
        ->type_name("FILE")
        ->excludes("--build-cmd");
    addUnsafePassesFlag(options(), recipe_.allowUnsafePasses);
}

Outcome<BuildRecipe> BuildingCommand::recipe(const Invocation& invocation) const {
    const Outcome<Program> chosen = program(invocation);
    if (!chosen) {
        return chosen.problem();
    }
    BuildRecipe result = recipe_;
    result.program = *chosen;
    return result;
}

void addDifferentialOptions(CLI::App& parser, int& trials, QString& command, QStringList& inputs) {
    parser
        .add_option("--differential-trials", trials,
                    "Generated inputs for a winner; 0 skips the test")
        ->capture_default_str();
    addText(parser, "--differential-cmd", command,
            "How to run it on one, with {binary} and perhaps {input}")
        ->type_name("COMMAND");
    addList(parser, "--differential-input", inputs, "An input of your own; may be repeated")
        ->type_name("FILE");
}

} // namespace gccai
