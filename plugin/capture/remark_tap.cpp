#include "plugin/capture/remark_tap.h"

namespace gccai::plugin {
namespace {

std::string_view withoutIndent(std::string_view text) {
    return text.substr(std::min(text.find_first_not_of(' '), text.size()));
}

/// Reads "FILE:LINE:COLUMN: missed: TEXT", whose place may be left out.
std::optional<Remark> readRemark(std::string_view line, std::string_view file) {
    const std::size_t missed = line.find("missed: ");
    const std::size_t kind = std::min(missed, line.find("optimized: "));
    if (kind == std::string_view::npos || (kind > 0 && !line.substr(0, kind).ends_with(": "))) {
        return std::nullopt;
    }
    Remark remark{.missed = kind == missed,
                  .text = std::string(withoutIndent(line.substr(line.find(' ', kind))))};
    if (line.starts_with(file) && line[file.size()] == ':') {
        std::from_chars(&line[file.size() + 1], line.end(), remark.line);
    }
    return remark;
}

} // namespace

RemarkTap::RemarkTap(const opt_pass& pass) {
    if (pass.static_pass_number <= 0 || pass.name[0] == '*') {
        return;
    }
    passNumber_ = pass.static_pass_number;
    if (dump().alt_filename != nullptr) {
        passNumber_ = 0;
        return;
    }
    dump().alt_filename = "ai_native"; // GCC opens no file for a dump that has a stream.
    dump().alt_stream = written_.open();
    dump().alt_state = 1;
    dump().alt_flags = MSG_OPTIMIZED_LOCATIONS | MSG_MISSED_OPTIMIZATION |
                       MSG_PRIORITY_USER_FACING | MSG_PRIORITY_REEMITTED;
}

RemarkTap::~RemarkTap() {
    if (passNumber_ != 0) {
        dump().alt_filename = nullptr;
        dump().alt_state = 0;
        dump().alt_flags = TDF_NONE;
    }
}

bool RemarkTap::passIsRunning() const {
    return passNumber_ != 0 && dump().alt_stream != nullptr;
}

std::vector<Remark> RemarkTap::remarks(std::string_view file) const {
    std::vector<Remark> found;
    for (const std::string_view line : linesIn(written_.text())) {
        if (const std::optional<Remark> remark = readRemark(line, file)) {
            found.push_back(*remark);
        } else if (!found.empty() && !withoutIndent(line).empty()) {
            found.back().text.append(" ").append(withoutIndent(line));
        }
    }
    return found;
}

dump_file_info& RemarkTap::dump() const {
    return *g->get_dumps()->get_dump_file_info(passNumber_);
}

} // namespace gccai::plugin
