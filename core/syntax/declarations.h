#pragma once

#include "core/syntax/structure.h"

#include <optional>
#include <unordered_map>

namespace gccai {

struct Declaration {
    enum class Kind { Variable, Parameter, Function, Member, Constant, Macro, Type, Tag };

    Kind kind = Kind::Variable;
    std::string_view name;
    int token = Source::none; ///< Of the name. A macro has none, and no spans but its scope.
    Span type;                ///< `static int` in `static int *a[3] = {0}`.
    Span declarator;          ///< `*a[3]`
    int last = 0;             ///< The initialiser's last token, or the declarator's.
    Span scope;
    int pointers = 0;
    int dimensions = 0;

    [[nodiscard]] bool isVariable() const {
        return kind == Kind::Variable || kind == Kind::Parameter;
    }
    [[nodiscard]] bool isType() const { return kind == Kind::Type || kind == Kind::Tag; }
    [[nodiscard]] bool isInitialised() const { return last > declarator.last; }
    [[nodiscard]] int indirections() const { return pointers + dimensions; }
};

/// What a file declares, found by the look of its tokens. Headers are not read.
class Declarations {
public:
    /// `source` must outlive it.
    explicit Declarations(const Source& source);

    /// In the order of the file, macros first.
    [[nodiscard]] const std::vector<Declaration>& all() const { return all_; }
    [[nodiscard]] std::vector<const Declaration*> named(std::string_view name) const;

    /// What the name at that token refers to, or declares; null if the file does not say.
    [[nodiscard]] const Declaration* of(int token) const;
    [[nodiscard]] std::vector<const Declaration*> visibleAt(int token) const;

    /// The tokens that refer to it, without its own.
    [[nodiscard]] std::vector<int> usesOf(const Declaration& declaration) const;

    [[nodiscard]] bool namesType(std::string_view name) const;
    [[nodiscard]] bool namesValue(std::string_view name) const;

    /// Whether `float` or `double` is in its type.
    [[nodiscard]] bool isFloating(const Declaration& declaration) const;

    /// The declaration of the function that has a body; null if there is none.
    [[nodiscard]] const Declaration* definitionOf(std::string_view function) const;

private:
    void add(const Declaration& declaration);
    void readMacros();
    void readTag(int keyword);
    void readDeclaration(int first);
    [[nodiscard]] int endOfType(int first) const;
    [[nodiscard]] std::optional<Declaration> readDeclarator(Span type, int first) const;
    void classify(Declaration& declaration) const;

    const Source& source_;
    std::vector<Declaration> all_;
    std::unordered_map<std::string_view, std::vector<std::size_t>> byName_;
};

/// The token after the `<...>` that starts at `opener`, or `opener` if it is no list of template
/// arguments. `tokens(index)` gives each token.
template <typename Tokens>
int afterTemplateArguments(const Tokens& tokens, int opener) {
    int depth = 0;
    for (int index = opener;; ++index) {
        const Token token = tokens(index);
        if (token.isAny({"<", ">", ">>"})) {
            depth += token.is("<") ? 1 : -static_cast<int>(token.text.size());
        } else if (depth == 0 || !(token.isWord() || token.kind == Token::Kind::Number ||
                                   token.isOneOf(",*&()[]=") || token.isAny({"::", "..."}))) {
            return opener;
        }
        if (depth <= 0) {
            return depth == 0 ? index + 1 : opener;
        }
    }
}

} // namespace gccai
