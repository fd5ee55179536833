#include "app/cli/command.h"

#include "app/cli/progress_line.h"

#include <cstdio>

namespace gccai {

Command::Command(CLI::App& parent, const char* name, const char* description)
    : parser_(*parent.add_subcommand(name, description)) {}

CLI::Option* addText(CLI::App& parser, const char* name, QString& target, const char* description) {
    return parser.add_option_function<std::string>(
        name, [&target](const std::string& value) { target = QString::fromStdString(value); },
        description);
}

CLI::Option* addList(CLI::App& parser, const char* name, QStringList& target,
                     const char* description, char separator) {
    const auto store = [&target](const std::vector<std::string>& values) {
        target.clear();
        for (const std::string& value : values) {
            target.append(QString::fromStdString(value));
        }
    };
    return parser.add_option_function<std::vector<std::string>>(name, store, description)
        ->delimiter(separator)
        ->allow_extra_args(false);
}

void addUnsafePassesFlag(CLI::App& parser, bool& target) {
    parser.add_flag("--allow-unsafe-passes", target,
                    "Let a policy disable passes that are not on the allow list");
}

void tell(const QString& line) {
    eraseProgress();
    std::fputs(qUtf8Printable(line + '\n'), stderr);
}

} // namespace gccai
