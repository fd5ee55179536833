#include "app/cli/program_options.h"

#include "core/files/file_io.h"

#include <QDir>

namespace gccai {
namespace {

Program completed(Program program, const Invocation& invocation) {
    for (QString& source : program.sources) {
        source = resolvePath(source);
    }
    resolveGiven({&program.project, &program.chosenWorkspace});
    if (program.compiler.contains('/')) {
        program.compiler = QDir().absoluteFilePath(program.compiler);
    }
    program.directory = resolvePath(program.directory);
    for (const QByteArray& flag : invocation.gccFlags) {
        program.flags.append(QString::fromUtf8(flag));
    }
    return program;
}

} // namespace

ProgramCommand::ProgramCommand(CLI::App& parent, const char* name, const char* description,
                               Takes takes)
    : Command(parent, name, description) {
    CLI::Option* sources =
        addList(options(), "--source", given_.sources, "A C or C++ file; may be repeated")
            ->type_name("FILE");
    constexpr auto whatAProjectIs = "A file, a folder or a compile_commands.json";
    if (takes == Takes::Each) {
        addList(options(), "--project", projects_, whatAProjectIs)->type_name("PATH");
    } else {
        addText(options(), "--project", given_.project, whatAProjectIs)
            ->type_name("PATH")
            ->excludes(sources);
    }
    addText(options(), "--compiler", given_.compiler, "The GCC to use [the project's, or gcc]")
        ->type_name("CC");
    addText(options(), "--directory", given_.directory,
            "Where sources are compiled from, unless a database says [here]")
        ->type_name("DIR")
        ->check(CLI::ExistingDirectory.description(""));
    if (takes == Takes::Each) {
        options()
            .add_flag("--own-directories", usesOwnDirectories_,
                      "Compile and run each program from its own folder")
            ->excludes("--directory");
    }
    addText(options(), "--workspace", given_.chosenWorkspace,
            "Where results are kept [.gcc-ai beside the project]")
        ->type_name("DIR");
}

Outcome<Program> ProgramCommand::program(const Invocation& invocation) const {
    if (given_.anchor().isEmpty()) {
        return failure("Name the program with --source FILE or --project PATH.");
    }
    return completed(given_, invocation);
}

std::vector<Program> ProgramCommand::programs(const Invocation& invocation) const {
    std::vector<Program> all;
    Program one = given_;
    for (const QString& source : given_.sources) {
        one.sources = {source};
        all.push_back(completed(one, invocation));
    }
    one.sources.clear();
    for (const QString& project : projects_) {
        one.project = project;
        all.push_back(completed(one, invocation));
    }
    if (usesOwnDirectories_) {
        for (Program& program : all) {
            program.directory.clear();
        }
    }
    return all;
}

} // namespace gccai
