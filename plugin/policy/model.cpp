#include "plugin/policy/model.h"

#include "plugin/policy/option_list.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <utility>

namespace gccai::policy {
namespace {

constexpr std::size_t mostModelActions = 500;

/// Removes the text up to one of the one or two `ends`, and that character, and returns the former.
std::string_view takeUntil(std::string_view& text, std::string_view ends) {
    std::size_t length = 0;
    while (length < text.size() && text[length] != ends.front() && text[length] != ends.back()) {
        ++length;
    }
    const std::string_view taken = text.substr(0, length);
    text.remove_prefix(std::min(length + 1, text.size()));
    return taken;
}

template <typename Number>
bool readNumber(std::string_view digits, Number& number) {
    const auto result = std::from_chars(digits.begin(), digits.end(), number);
    return result.ec == std::errc() && result.ptr == digits.end() && std::isfinite(number);
}

/// Each step returns false once it has set the fault.
class ModelParser {
public:
    explicit ModelParser(std::string& fault) : fault_(fault) {}

    std::optional<Model> parse(std::string_view text) {
        text.remove_prefix(text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
        bool hasSchema = false;
        for (int number = 1; !text.empty(); ++number) {
            const std::string_view rest = text;
            line_ = takeUntil(text, "\r\n");
            text.remove_prefix(rest.substr(line_.size()).starts_with("\r\n") ? 1 : 0);
            const std::string_view key = word();
            if (key.empty() || key.starts_with('#')) {
                continue;
            }
            if (key == "end" && hasSchema) {
                return isWhole() ? std::optional(std::move(model_)) : std::nullopt;
            }
            if (!(std::exchange(hasSchema, true) ? parseLine(key) : checkSchema(key))) {
                fault_ = "line " + std::to_string(number) + ": " + fault_;
                return std::nullopt;
            }
        }
        fault_ = "it is cut short";
        return std::nullopt;
    }

private:
    bool checkSchema(std::string_view schema) {
        return schema == modelSchema ||
               fail(schema.starts_with("gcc-ai.model.")
                        ? "it is " + std::string(schema.substr(0, 40)) + ", from a newer release"
                        : "it is not a model, which starts with " + std::string(modelSchema));
    }

    bool parseLine(std::string_view key) {
        if (key == "tree") {
            return parseTree();
        }
        if (key == "forest") {
            return startForest();
        }
        if (key == "action") {
            forest_ = nullptr;
            return (model_.actions.size() < mostModelActions || fail("it has over 500 actions")) &&
                   parseOptions(model_.actions.emplace_back().options);
        }
        if (key == "start") {
            return parseOptions(model_.start);
        }
        if (key == "gcc") {
            model_.gccVersion = word();
            model_.target = word();
            return true;
        }
        if (key == "least") {
            return readNumber(word(), model_.leastGain) || fail("expected a number");
        }
        if (key == "use") {
            const std::string_view name = word();
            model_.use = name == modelUseNames.front() ? Model::Use::Rank : Model::Use::Decide;
            return std::ranges::count(modelUseNames, name) > 0 || fail("expected rank or decide");
        }
        return key == "inputs" ? parseInputs()
                               : (key == "fixed" || fail("unknown word")) && parseFixedTry();
    }

    bool parseOptions(std::vector<std::string>& options) {
        for (std::string_view option = word(); !option.empty(); option = word()) {
            if (const std::string objection = objectionToOption(option); !objection.empty()) {
                return fail(objection);
            }
            options.emplace_back(option);
        }
        return true;
    }

    bool parseInputs() {
        if (word() != inputSchema) {
            return fail("its inputs are not those of " + std::string(inputSchema));
        }
        for (std::string_view name = word(); !name.empty(); name = word()) {
            const std::optional<std::size_t> input = findInput(name);
            if (!input) {
                return fail("unknown input " + std::string(name.substr(0, 80)));
            }
            inputs_.push_back(static_cast<int>(*input));
        }
        return true;
    }

    bool parseFixedTry() {
        std::vector<int>& actions = model_.fixedList.emplace_back();
        for (std::string_view number = word(); !number.empty(); number = word()) {
            std::size_t action = 0;
            if (!readNumber(number, action) || action >= model_.actions.size()) {
                return fail("expected the number of an action");
            }
            actions.push_back(static_cast<int>(action));
        }
        return true;
    }

    bool startForest() {
        const std::string_view name = word();
        if (model_.actions.empty() || (name != "gain" && name != "upside")) {
            return fail("expected an action's gain or upside");
        }
        forest_ = name == "gain" ? &model_.actions.back().gain : &model_.actions.back().upside;
        return true;
    }

    bool parseTree() {
        if (forest_ != nullptr) {
            forest_->roots.push_back(static_cast<int>(forest_->nodes.size()));
        }
        return (forest_ != nullptr && parseNode(0) && word().empty()) || fail("a tree is damaged");
    }

    bool parseNode(int depth) {
        std::string_view text = word();
        const std::size_t place = forest_->nodes.size();
        TreeNode& node = forest_->nodes.emplace_back();
        if (text.find('<') == std::string_view::npos) {
            return readNumber(text, node.value);
        }
        std::size_t input = 0;
        if (!readNumber(takeUntil(text, "<"), input) || input >= inputs_.size() ||
            !readNumber(takeUntil(text, ":"), node.threshold) || !readNumber(text, node.value)) {
            return false;
        }
        node.input = inputs_[input];
        usesEffects_ = usesEffects_ || node.input >= static_cast<int>(lateFeatureCount);
        if (depth == deepestTree || !parseNode(depth + 1)) {
            return false;
        }
        forest_->nodes[place].right = static_cast<int>(forest_->nodes.size());
        return parseNode(depth + 1);
    }

    bool isWhole() {
        const bool hasOptions = std::ranges::none_of(
            model_.actions, [](const ModelAction& action) { return action.options.empty(); });
        if (model_.gccVersion.empty() || model_.actions.empty() || !hasOptions) {
            return fail("it lacks its GCC or its actions");
        }
        return model_.use == Model::Use::Rank || !usesEffects_ ||
               fail("it would decide by the effects of passes, which have not run by then");
    }

    std::string_view word() {
        std::string_view taken;
        while (taken.empty() && !line_.empty()) {
            taken = takeUntil(line_, " \t");
        }
        return taken;
    }

    bool fail(std::string cause) {
        fault_ = std::move(cause);
        return false;
    }

    std::string& fault_;
    std::string_view line_;
    Model model_;
    std::vector<int> inputs_; ///< Ours, by the file's numbers.
    Forest* forest_ = nullptr;
    bool usesEffects_ = false;
};

/// The shortest text that reads back as the same number.
std::string textOfNumber(float number) {
    std::array<char, 32> digits{};
    return {digits.data(), std::to_chars(digits.begin(), digits.end(), number).ptr};
}

std::string lineOfWords(std::string line, const std::vector<std::string>& words) {
    for (const std::string& word : words) {
        line += ' ' + word;
    }
    return line + '\n';
}

std::string textOfForest(const char* name, const Forest& forest) {
    std::string text = forest.roots.empty() ? "" : std::string("forest ") + name;
    for (int place = 0; place < std::ssize(forest.nodes); ++place) {
        const TreeNode& node = forest.nodes[place];
        text += std::ranges::binary_search(forest.roots, place) ? "\ntree " : " ";
        if (node.input >= 0) {
            text += std::to_string(node.input) + '<' + std::to_string(node.threshold) + ':';
        }
        text += textOfNumber(node.value);
    }
    return text.empty() ? text : text + '\n';
}

} // namespace

std::vector<int> Model::decide(const ModelInputs& inputs) const {
    std::vector<int> chosen;
    for (int place = 0; place < std::ssize(actions); ++place) {
        if (actions[place].gain.predict(inputs) > leastGain) {
            chosen.push_back(place);
        }
    }
    return chosen;
}

std::optional<Model> parseModel(std::string_view text, std::string& fault) {
    if (text.size() > modelSizeLimit) {
        fault = "it is larger than the limit of 16 MiB";
        return std::nullopt;
    }
    return ModelParser(fault).parse(text);
}

std::string modelText(const Model& model, std::string_view comments) {
    std::vector<std::string> inputs{std::string(inputSchema)};
    for (std::size_t input = 0;
         input < (model.use == Model::Use::Rank ? inputCount : lateFeatureCount); ++input) {
        inputs.push_back(inputName(input));
    }
    std::string text = std::string(modelSchema) + '\n' + std::string(comments);
    text += lineOfWords("use", {std::string(modelUseNames[static_cast<std::size_t>(model.use)])});
    text += lineOfWords("gcc", {model.gccVersion, model.target}) + lineOfWords("inputs", inputs);
    text +=
        lineOfWords("start", model.start) + lineOfWords("least", {textOfNumber(model.leastGain)});
    for (const ModelAction& action : model.actions) {
        text += lineOfWords("action", action.options) + textOfForest("gain", action.gain) +
                textOfForest("upside", action.upside);
    }
    for (const std::vector<int>& actions : model.fixedList) {
        text += "fixed";
        for (const int action : actions) {
            text += ' ' + std::to_string(action);
        }
        text += '\n';
    }
    return text + "end\n";
}

} // namespace gccai::policy
