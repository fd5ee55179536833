#include "plugin/capture/assembly_tap.h"

#include "plugin/capture/rtl_listing.h"

namespace gccai::plugin {
namespace {

/// Where "\t# 12\t[c=4 l=2]  *movsi_internal/0" starts, or the line's length.
std::size_t startOfNumbering(std::string_view line) {
    const std::size_t cost = line.rfind("\t[c=");
    return cost == std::string_view::npos
               ? line.size()
               : line.find_last_not_of('\t', line.rfind('\t', cost - 1)) + 1;
}

bool isCodeLabel(std::string_view name) {
    return name.size() > 2 && name.starts_with(".L") && ISDIGIT(name[2]);
}

/// Alignment and jump tables shape the code. The other directives only describe it.
bool shapesCode(std::string_view directive) {
    const std::string_view operands = directive.substr(directive.find_first_of("\t ") + 1);
    return directive.starts_with(".p2align") ||
           (!directive.starts_with(".uleb128") && isCodeLabel(operands));
}

std::string withAlignedOperands(std::string_view code) {
    constexpr std::size_t mnemonicWidth = 8;
    std::string text(code);
    if (const std::size_t tab = text.find('\t'); tab != std::string::npos) {
        text.replace(tab, 1, tab < mnemonicWidth ? mnemonicWidth - tab : 1, ' ');
    }
    std::ranges::replace(text, '\t', ' ');
    return "  " + text;
}

} // namespace

AssemblyTap::AssemblyTap(function* fun)
    : realOutput_(std::exchange(asm_out_file, written_.open())),
      wasNumbering_(std::exchange(flag_print_asm_name, 1)) {
    for (const rtx_insn* next = get_insns(); next != nullptr; next = NEXT_INSN(next)) {
        if (NONDEBUG_INSN_P(next)) {
            instructions_[INSN_UID(next)] = {.kind = kindOfInstruction(next),
                                             .text = {},
                                             .place = SourcePlace::of(fun, INSN_LOCATION(next))};
        }
    }
}

Listing AssemblyTap::finish() {
    fclose(std::exchange(asm_out_file, realOutput_));
    flag_print_asm_name = wasNumbering_;
    Listing listing{.form = capture::Form::Assembly};
    for (const std::string_view line : linesIn(written_.text())) {
        addLine(line, listing);
        const std::size_t length =
            wasNumbering_ != 0 || inUsersAssembly_ ? line.size() : startOfNumbering(line);
        fwrite(line.data(), 1, length, asm_out_file);
        fputc('\n', asm_out_file);
    }
    return listing;
}

void AssemblyTap::addLine(std::string_view line, Listing& listing) {
    if (line == "#APP" || line == "#NO_APP") {
        inUsersAssembly_ = line == "#APP";
        latest_.place = {};
    }
    // One instruction of GCC's may be several of the machine's; only the first is numbered.
    latest_.kind = RowKind::Statement;
    if (const std::size_t start = startOfNumbering(line); start < line.size()) {
        int number = 0;
        std::from_chars(&line[line.find(' ', start) + 1], line.end(), number);
        latest_ = instructions_[number];
        line = line.substr(0, start);
    }
    const std::string_view code = line.substr(std::min(line.find_first_not_of("\t "), line.size()));
    if (code.empty() || code.starts_with('#') || code.starts_with(ASM_COMMENT_START)) {
        return;
    }
    if (code.ends_with(':')) {
        if (code.ends_with(".cold:")) {
            listing.blocks.push_back({.isCold = true});
        }
        if (!code.starts_with(".L") || isCodeLabel(code)) {
            listing.add({.kind = RowKind::Label, .text = std::string(code)});
        }
    } else if (!code.starts_with('.')) {
        latest_.text = withAlignedOperands(code);
        listing.add(latest_);
    } else if (shapesCode(code) || (inUsersAssembly_ && !code.starts_with(".loc"))) {
        listing.add({.kind = RowKind::Other, .text = withAlignedOperands(code)});
    }
}

} // namespace gccai::plugin
