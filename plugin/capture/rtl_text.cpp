#include "plugin/capture/rtl_text.h"

#include "plugin/capture/memory_stream.h"

namespace gccai::plugin {
namespace {

void appendInteger(std::string& text, std::int64_t number) {
    text += ' ';
    text += std::to_string(number);
}

void appendQuoted(std::string& text, const char* words) {
    text += " \"";
    for (const char character : std::string_view(words != nullptr ? words : "")) {
        if (character == '\n' || character == '"' || character == '\\') {
            text += '\\';
        }
        text += character == '\n' ? 'n' : character;
    }
    text += '"';
}

void appendRegister(std::string& text, const_rtx reg) {
    static constexpr auto virtualNames = std::to_array<const char*>(
        {"virtual-incoming-args", "virtual-stack-vars", "virtual-stack-dynamic",
         "virtual-outgoing-args", "virtual-cfa", "virtual-preferred-stack-boundary"});
    const unsigned number = REGNO(reg);
    appendInteger(text, number);
    if (number < FIRST_PSEUDO_REGISTER + virtualNames.size()) {
        text += ' ';
        text += HARD_REGISTER_NUM_P(number) ? reg_names[number]
                                            : virtualNames[number - FIRST_PSEUDO_REGISTER];
    }
    tree variable = REG_EXPR(reg);
    if (variable != NULL_TREE && TREE_CODE(variable) == SSA_NAME) {
        variable = SSA_NAME_VAR(variable);
    }
    if (variable != NULL_TREE && DECL_P(variable) && DECL_NAME(variable) != NULL_TREE) {
        text.append(" [ ").append(IDENTIFIER_POINTER(DECL_NAME(variable))).append(" ]");
    }
}

void appendUnspecName(std::string& text, rtx_code code, int number) {
    text += ' ';
#if defined(NUM_UNSPECV_VALUES) && defined(NUM_UNSPEC_VALUES)
    if (code == UNSPEC_VOLATILE && number >= 0 && number < NUM_UNSPECV_VALUES) {
        text += unspecv_strings[number];
        return;
    }
    if (number >= 0 && number < NUM_UNSPEC_VALUES) {
        text += unspec_strings[number];
        return;
    }
#endif
    text += std::to_string(number);
}

/// For numbers whose spelling only GCC knows.
void appendAsGccPrints(std::string& text, const_rtx constant) {
    MemoryStream printed;
    FILE* stream = printed.open();
    print_inline_rtx(stream, constant, 0);
    fclose(stream);
    const std::size_t hexadecimal = printed.text().rfind(" [0x");
    text += printed.text().substr(0, hexadecimal);
    text += hexadecimal != std::string_view::npos ? ")" : "";
}

void appendVector(std::string& text, const_rtx expression, int operand) {
    text += " [";
    const int length = XVEC(expression, operand) != nullptr ? XVECLEN(expression, operand) : 0;
    for (int index = 0; index < length; ++index) {
        text += ' ';
        appendRtl(text, XVECEXP(expression, operand, index));
    }
    text += " ]";
}

void appendOperands(std::string& text, const_rtx expression) {
    const rtx_code code = GET_CODE(expression);
    const std::string_view format = GET_RTX_FORMAT(code);
    for (int operand = 0; operand < std::ssize(format); ++operand) {
        switch (format[operand]) {
        case 'e':
            text += ' ';
            appendRtl(text, XEXP(expression, operand));
            break;
        case 'E':
            appendVector(text, expression, operand);
            break;
        case 's':
            appendQuoted(text, XSTR(expression, operand));
            break;
        case 'w':
            appendInteger(text, XWINT(expression, operand));
            break;
        case 'u':
            appendInteger(text, INSN_UID(XEXP(expression, operand)));
            break;
        case 'p':
            appendInteger(text, SUBREG_BYTE(expression).coeffs[0]);
            break;
        case 'r':
            appendRegister(text, expression);
            break;
        case 'i':
            if (code == UNSPEC || code == UNSPEC_VOLATILE) {
                appendUnspecName(text, code, XINT(expression, operand));
            } else if (operand + 1 < std::ssize(format)) { // An asm's last one is its location.
                appendInteger(text, XINT(expression, operand));
            }
            break;
        default:
            break;
        }
    }
}

} // namespace

void appendRtl(std::string& text, const_rtx expression) {
    if (expression == nullptr) {
        text += "(nil)";
        return;
    }
    const rtx_code code = GET_CODE(expression);
    if (code == CONST_DOUBLE || code == CONST_WIDE_INT || code == CONST_FIXED ||
        code == CONST_POLY_INT) {
        return appendAsGccPrints(text, expression);
    }
    text += '(';
    text += GET_RTX_NAME(code);
    if ((code == MEM || code == ASM_OPERANDS) && MEM_VOLATILE_P(expression)) {
        text += "/v";
    }
    if (GET_MODE(expression) != VOIDmode) {
        text += ':';
        text += GET_MODE_NAME(GET_MODE(expression));
    }
    appendOperands(text, expression);
    text += ')';
}

} // namespace gccai::plugin
