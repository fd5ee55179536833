#include "plugin/json_writer.h"

#include <array>
#include <charconv>

namespace gccai::plugin {
namespace {

constexpr std::array<bool, 256> plainBytes = [] {
    std::array<bool, 256> plain{};
    for (std::size_t byte = ' '; byte < 0x80; ++byte) {
        plain[byte] = byte != '"' && byte != '\\';
    }
    return plain;
}();

/// The length of the multi-byte UTF-8 sequence that starts `text`, or 0 if it is malformed.
std::size_t sequenceLength(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text.front());
    if (lead < 0xC2 || lead > 0xF4) {
        return 0;
    }
    const std::size_t length = 2 + (lead >= 0xE0 ? 1 : 0) + (lead >= 0xF0 ? 1 : 0);
    if (text.size() < length) {
        return 0;
    }
    char32_t code = lead & (0x7FU >> length);
    for (const char byte : text.substr(1, length - 1)) {
        if ((byte & 0xC0) != 0x80) {
            return 0;
        }
        code = (code << 6U) | (byte & 0x3F);
    }
    const bool overlong = (length == 3 && code < 0x800) || (length == 4 && code < 0x10000);
    const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
    return overlong || surrogate || code > 0x10FFFF ? 0 : length;
}

/// Appends the character that starts `text`, which is not plain. Returns its length in bytes.
std::size_t appendSpecial(std::string& out, std::string_view text) {
    constexpr std::string_view hexDigits = "0123456789abcdef";
    const auto byte = static_cast<unsigned char>(text.front());
    if (byte == '"' || byte == '\\') {
        out += {'\\', text.front()};
    } else if (byte < ' ') {
        out += {'\\', 'u', '0', '0', hexDigits[byte / 16], hexDigits[byte % 16]};
    } else if (const std::size_t length = sequenceLength(text); length > 0) {
        out += text.substr(0, length);
        return length;
    } else {
        out += "\\ufffd";
    }
    return 1;
}

} // namespace

JsonWriter& JsonWriter::key(std::string_view name) {
    beginValue();
    text_ += '"';
    text_ += name;
    text_ += '"';
    text_ += ':';
    needsComma_ = false;
    return *this;
}

void JsonWriter::string(std::string_view text) {
    beginValue();
    text_ += '"';
    while (!text.empty()) {
        std::size_t plain = 0;
        while (plain < text.size() && plainBytes[static_cast<unsigned char>(text[plain])]) {
            ++plain;
        }
        text_ += text.substr(0, plain);
        text.remove_prefix(plain);
        if (!text.empty()) {
            text.remove_prefix(appendSpecial(text_, text));
        }
    }
    text_ += '"';
}

void JsonWriter::number(std::int64_t value) {
    beginValue();
    std::array<char, 24> digits{};
    const char* end = std::to_chars(digits.begin(), digits.end(), value).ptr;
    text_.append(digits.data(), end - digits.data());
}

void JsonWriter::boolean(bool value) {
    beginValue();
    text_ += value ? "true" : "false";
}

void JsonWriter::null() {
    beginValue();
    text_ += "null";
}

void JsonWriter::endLine() {
    text_ += '\n';
    needsComma_ = false;
}

void JsonWriter::open(char bracket) {
    beginValue();
    text_ += bracket;
    needsComma_ = false;
}

void JsonWriter::close(char bracket) {
    text_ += bracket;
    needsComma_ = true;
}

void JsonWriter::beginValue() {
    if (needsComma_) {
        text_ += ',';
    }
    needsComma_ = true;
}

} // namespace gccai::plugin
