#pragma once

#include <QByteArray>

#include <limits>

namespace gccai {

/// The file that some code is in.
struct CodeImage {
    unsigned machine = 0; ///< ELF's `e_machine`.

    /// The addresses that a program which cannot be moved holds as plain numbers.
    quint64 firstAddress = std::numeric_limits<quint64>::max();
    quint64 lastAddress = 0;
};

/// When one function grows, all after it move, and the addresses in nearly all functions change.
/// A fingerprint leaves those out. It does so on x86-64; elsewhere it holds only the code's size.
class CodeFingerprinter {
public:
    explicit CodeFingerprinter(const CodeImage& image);
    CodeFingerprinter(const CodeFingerprinter&) = delete;
    CodeFingerprinter& operator=(const CodeFingerprinter&) = delete;
    ~CodeFingerprinter();

    [[nodiscard]] QByteArray of(QByteArrayView code) const;

private:
    CodeImage image_;
    std::size_t disassembler_ = 0;
};

} // namespace gccai
