#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace gccai::plugin {

/// Appends JSON to a string, placing the commas. The plugin is built on the user's machine
/// with nothing but GCC's headers, so it cannot rely on a JSON library.
class JsonWriter {
public:
    void beginObject() { open('{'); }
    void endObject() { close('}'); }
    void beginArray() { open('['); }
    void endArray() { close(']'); }

    /// `name` is one of our own keys, and needs no escaping.
    JsonWriter& key(std::string_view name);

    /// Bytes that are not UTF-8 become U+FFFD, so that every line is valid JSON.
    void string(std::string_view text);
    void number(std::int64_t value);
    void boolean(bool value);
    void null();

    void endLine();
    [[nodiscard]] const std::string& text() const { return text_; }

private:
    void open(char bracket);
    void close(char bracket);
    void beginValue();

    std::string text_;
    bool needsComma_ = false;
};

} // namespace gccai::plugin
