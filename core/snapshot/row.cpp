#include "core/snapshot/row.h"

#include "core/snapshot/mixing.h"

#include <QHash>

#include <charconv>

namespace gccai {
namespace {

bool isDigit(char character) {
    return character >= '0' && character <= '9';
}

bool isWordCharacter(char character) {
    const auto byte = static_cast<unsigned char>(character);
    return byte >= 0x80 || std::isalnum(byte) != 0 || character == '_' || character == '$';
}

int numberIn(std::string_view digits) {
    int number = -1;
    const auto [end, error] = std::from_chars(digits.begin(), digits.end(), number);
    return error == std::errc() && end == digits.end() ? number : -1;
}

/// Copies a row into its shape, and lifts out each numbered name on the way.
class NameScanner {
public:
    NameScanner(Row& row, Form form, const std::vector<int>& ssaVersions)
        : row_(row), text_(row.text.constData(), row.text.size()), form_(form),
          ssaVersions_(ssaVersions) {}

    void scan() {
        skipWhile([](char character) { return character == ' '; });
        while (place_ < text_.size()) {
            const std::size_t start = place_;
            if (!scanNumbered()) {
                place_ = start;
                scanPlain();
                shape_ += since(start);
            }
        }
        if (form_ == Form::Generic && shape_.ends_with(';')) {
            shape_.pop_back(); // GCC prints one in a list of statements, which -g may make.
        }
        row_.shape = qHashBits(shape_.data(), shape_.size());
    }

private:
    bool scanNumbered() {
        if (accept("<bb ")) {
            return takeBlock();
        }
        if (row_.kind == RowKind::Phi && previous() != ' ' && isDigit(peek(1)) && accept("(")) {
            return takeBlock();
        }
        switch (form_) {
        case Form::Rtl:
            return scanRtlName() || scanAssemblerLabel() || scanDottedName();
        case Form::Assembly:
            return scanAssemblerLabel() || scanDottedName();
        default:
            return scanProbability() || scanGimpleLabel() || scanDottedName() || scanSsaName();
        }
    }

    /// A whole string, word or number, so that no name is found inside one.
    void scanPlain() {
        if (peek() == '"' && (form_ == Form::Generic || form_ == Form::Gimple)) {
            for (++place_; place_ < text_.size() && peek() != '"';) {
                place_ += peek() == '\\' ? 2 : 1;
            }
            place_ = std::min(place_ + 1, text_.size());
        } else if (isDigit(peek())) {
            skipWhile([](char next) { return isWordCharacter(next) || next == '.'; });
        } else if (skipWhile(isWordCharacter).empty()) {
            ++place_;
        }
    }

    /// "(reg:SI 87 [ sum ])", "(label_ref 23)"
    bool scanRtlName() {
        const std::size_t start = place_;
        const bool isRegister = accept("(reg:");
        if (!isRegister && !accept("(label_ref") && !accept("(code_label")) {
            return false;
        }
        skipWhile([](char next) { return next != ' '; });
        accept(" ");
        shape_ += since(start);
        const std::size_t numberStart = place_;
        const std::string_view number = skipWhile(isDigit);
        const std::string_view rest = skipWhile([](char next) { return next != ')'; });
        const std::string_view machineName = rest.substr(0, rest.find(" [ "));
        if (machineName.empty()) {
            addName(numberStart, mixed(mixed(isRegister ? 'r' : 'l', 0), numberIn(number)));
        }
        shape_ += machineName;
        return true;
    }

    /// ".L5", ".LC0"
    bool scanAssemblerLabel() {
        const std::size_t start = place_;
        if (isWordCharacter(previous()) || !accept(".L")) {
            return false;
        }
        const bool isNumbered =
            skipWhile(isWordCharacter).find_first_of("0123456789") != std::string_view::npos;
        return finishName(start, isNumbered);
    }

    /// "<L3>"
    bool scanGimpleLabel() {
        const std::size_t start = place_;
        return finishName(start, accept("<L") && !skipWhile(isDigit).empty() && accept(">"));
    }

    /// "D.1234", "ivtmp.5_7"
    bool scanDottedName() {
        const std::size_t start = place_;
        const bool isName = !isDigit(peek()) && !skipWhile(isWordCharacter).empty() &&
                            isDigit(peek(1)) && accept(".");
        while (isName && !skipWhile(isWordCharacter).empty() && isDigit(peek(1)) && accept(".")) {
        }
        return finishName(start, isName);
    }

    /// "_5", "sum_5". A parameter's first value, "count_2(D)", stays tied to its parameter.
    bool scanSsaName() {
        const std::size_t start = place_;
        const std::string_view word = skipWhile(isWordCharacter);
        const std::size_t bar = word.rfind('_');
        const int version = bar == std::string_view::npos ? -1 : numberIn(word.substr(bar + 1));
        const bool isName =
            version >= 0 && (bar == 0 || std::ranges::count(ssaVersions_, version) > 0);
        if (isName && text_.substr(place_).starts_with("(D)")) {
            shape_ += word.substr(0, bar);
        }
        return finishName(start, isName);
    }

    /// " [33.33%]" and " [INV]" after a case are estimates, not code.
    bool scanProbability() {
        const std::size_t start = place_;
        const auto isNumeral = [](char next) { return isDigit(next) || next == '.'; };
        const bool found =
            accept(" [INV]") || (accept(" [") && !skipWhile(isNumeral).empty() && accept("%]"));
        place_ = found ? place_ : start;
        return found;
    }

    bool takeBlock() {
        const std::size_t start = place_;
        addName(start, nameOfBlock(numberIn(skipWhile(isDigit))));
        row_.names.back().isBlock = true;
        return true;
    }

    bool finishName(std::size_t start, bool isName) {
        if (isName) {
            addName(start, qHashBits(&text_[start], place_ - start));
        } else {
            place_ = start;
        }
        return isName;
    }

    void addName(std::size_t start, NumberedName name) {
        row_.names.push_back({name, static_cast<int>(start), static_cast<int>(place_ - start)});
        shape_ += '\n';
    }

    bool accept(std::string_view token) {
        const bool found = text_.substr(place_).starts_with(token);
        place_ += found ? token.size() : 0;
        return found;
    }

    template <typename Belongs>
    std::string_view skipWhile(Belongs belongs) {
        const std::size_t start = place_;
        while (place_ < text_.size() && belongs(text_[place_])) {
            ++place_;
        }
        return since(start);
    }

    [[nodiscard]] std::string_view since(std::size_t start) const {
        return text_.substr(start, place_ - start);
    }
    [[nodiscard]] char peek(std::size_t ahead = 0) const {
        return place_ + ahead < text_.size() ? text_[place_ + ahead] : '\0';
    }
    [[nodiscard]] char previous() const { return place_ > 0 ? text_[place_ - 1] : ' '; }

    Row& row_;
    std::string_view text_;
    Form form_;
    const std::vector<int>& ssaVersions_;
    std::size_t place_ = 0;
    std::string shape_;
};

} // namespace

NumberedName nameOfBlock(int index) {
    return mixed(mixed('b', 0), index);
}

void Row::findNames(Form form, const std::vector<int>& ssaVersions) {
    names.clear();
    NameScanner(*this, form, ssaVersions).scan();
}

} // namespace gccai
