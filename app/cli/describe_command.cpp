#include "app/cli/command.h"

namespace gccai {
namespace {

Json describeOption(const CLI::Option& option, const std::string& heading) {
    std::vector<std::string> names;
    for (const std::string& letter : option.get_snames()) {
        names.push_back('-' + letter);
    }
    for (const std::string& word : option.get_lnames()) {
        names.push_back("--" + word);
    }
    const bool isPositional = option.get_positional();
    const bool takesValue = isPositional || option.get_items_expected_min() > 0;
    return {{"names", isPositional ? std::vector{option.get_name(true)} : names},
            {"positional", isPositional},
            {"value", takesValue ? option.get_type_name() : ""},
            {"default", option.get_default_str()},
            {"required", option.get_required()},
            {"description", option.get_description()},
            {"group", heading}};
}

/// CLI11 keeps a group of options as a subcommand without a name, with a help flag of its own.
bool isOptionGroup(const CLI::App& parser) {
    return parser.get_name().empty();
}

void collectOptions(const CLI::App& parser, Json& options) {
    for (const CLI::Option* option : parser.get_options()) {
        if (!isOptionGroup(parser)) {
            options.push_back(describeOption(*option, option->get_group()));
        } else if (option != parser.get_help_ptr()) {
            options.push_back(describeOption(*option, parser.get_group()));
        }
    }
    for (const CLI::App* child : parser.get_subcommands({})) {
        if (isOptionGroup(*child)) {
            collectOptions(*child, options);
        }
    }
}

class DescribeCommand : public Command {
public:
    DescribeCommand(CLI::App& parent, const Commands& commands)
        : Command(parent, "describe", "Print every command and option as JSON, for other tools"),
          program_(parent), commands_(commands) {}

    Outcome<Answer> run(const Invocation& /*invocation*/) override {
        const Json description = describe(program_);
        return Answer{.text = toIndentedJson(description), .json = description};
    }

private:
    [[nodiscard]] Json describe(const CLI::App& command) const {
        Json ownOptions = Json::array();
        collectOptions(command, ownOptions);
        Json children = Json::array();
        for (const CLI::App* child : command.get_subcommands({})) {
            if (!isOptionGroup(*child)) {
                children.push_back(describe(*child));
            }
        }
        const bool passesOn = std::ranges::any_of(commands_, [&command](const auto& each) {
            return &each->parser() == &command && each->takesGccFlags();
        });
        return {{"name", command.get_name()},
                {"description", command.get_description()},
                {"options", ownOptions},
                {"passes_arguments_on", passesOn},
                {"commands", children}};
    }

    const CLI::App& program_;
    const Commands& commands_;
};

} // namespace

void addDescribeCommand(CLI::App& parent, Commands& commands) {
    commands.push_back(std::make_unique<DescribeCommand>(parent, commands));
}

} // namespace gccai
