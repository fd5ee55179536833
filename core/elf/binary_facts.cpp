#include "core/elf/binary_facts.h"

#include "core/elf/code_fingerprint.h"
#include "core/files/file_io.h"
#include "plugin/policy/matching.h"

#include <QHash>

#include <gelf.h>
#include <memory>

namespace gccai {
namespace {

using ElfHandle = std::unique_ptr<Elf, decltype(&elf_end)>;

QByteArrayView contentsOf(Elf_Scn* section) {
    const Elf_Data* data = elf_rawdata(section, nullptr);
    const bool hasBytes = data != nullptr && data->d_buf != nullptr;
    return hasBytes ? QByteArrayView(static_cast<const char*>(data->d_buf),
                                     static_cast<qsizetype>(data->d_size))
                    : QByteArrayView();
}

GElf_Shdr headerOf(Elf_Scn* section) {
    GElf_Shdr header{};
    gelf_getshdr(section, &header);
    return header;
}

class FactsReader {
public:
    /// False if it is no ELF file.
    bool read(Elf* elf) {
        std::size_t names = 0;
        if (gelf_getehdr(elf, &file_) == nullptr || elf_getshdrstrndx(elf, &names) != 0) {
            return false;
        }
        Elf_Scn* symbols = nullptr;
        image_ = {.machine = file_.e_machine};
        for (Elf_Scn* section = elf_nextscn(elf, nullptr); section != nullptr;
             section = elf_nextscn(elf, section)) {
            const GElf_Shdr header = headerOf(section);
            if (header.sh_type == SHT_SYMTAB ||
                (header.sh_type == SHT_DYNSYM && symbols == nullptr)) {
                symbols = section;
            }
            if ((header.sh_flags & SHF_ALLOC) != 0) {
                addSection(section, header, elf_strptr(elf, names, header.sh_name));
            }
        }
        if (symbols != nullptr) {
            addFunctions(elf, symbols);
        }
        return true;
    }

    BinaryFacts finish(const QString& digest) {
        facts_.sha256 = digest;
        // An object's relocations are not loaded, and yet part of its code.
        facts_.loadedSha256 = file_.e_type == ET_REL ? digest : sha256(loaded_);
        for (auto function = parts_.begin(); function != parts_.end(); ++function) {
            std::ranges::sort(*function);
            facts_.functions[function.key()].fingerprint = function->join();
        }
        return facts_;
    }

private:
    void addSection(Elf_Scn* section, const GElf_Shdr& header, const QByteArray& name) {
        if (file_.e_type == ET_EXEC && header.sh_addr != 0) {
            image_.firstAddress = std::min<quint64>(image_.firstAddress, header.sh_addr);
            image_.lastAddress =
                std::max<quint64>(image_.lastAddress, header.sh_addr + header.sh_size);
        }
        if (header.sh_type == SHT_NOBITS) {
            return;
        }
        const auto size = static_cast<qint64>(header.sh_size);
        facts_.loadedBytes += size;
        facts_.textBytes += name == ".text" || name.startsWith(".text.") ? size : 0;
        if (name != ".note.gnu.build-id") {
            loaded_.append(contentsOf(section));
        }
    }

    void addFunctions(Elf* elf, Elf_Scn* table) {
        const CodeFingerprinter fingerprinter(image_);
        Elf_Data* data = elf_getdata(table, nullptr);
        QHash<std::pair<int, quint64>, QString> ownerOfPlace;
        GElf_Sym symbol{};
        for (int index = 0; gelf_getsym(data, index, &symbol) != nullptr; ++index) {
            Elf_Scn* section = elf_getscn(elf, symbol.st_shndx);
            const char* name = elf_strptr(elf, headerOf(table).sh_link, symbol.st_name);
            const QByteArrayView code = contentsOf(section);
            const quint64 thumbBit = file_.e_machine == EM_ARM ? 1 : 0;
            const quint64 offset = (symbol.st_value & ~thumbBit) - headerOf(section).sh_addr;
            if (GELF_ST_TYPE(symbol.st_info) != STT_FUNC || symbol.st_size == 0 ||
                name == nullptr || offset > quint64(code.size()) ||
                symbol.st_size > code.size() - offset) {
                continue;
            }
            const QString origin = QString::fromUtf8(policy::originOf(name));
            QString& owner = ownerOfPlace[{symbol.st_shndx, offset}];
            if (!owner.isEmpty()) {
                facts_.aliases.insert(origin, owner);
                continue;
            }
            owner = origin;
            facts_.functions[origin].bytes += static_cast<qint64>(symbol.st_size);
            parts_[origin].append(
                fingerprinter.of(code.sliced(qsizetype(offset), qsizetype(symbol.st_size))));
        }
    }

    GElf_Ehdr file_{};
    CodeImage image_;
    BinaryFacts facts_;
    QByteArray loaded_;
    QMap<QString, QByteArrayList> parts_;
};

bool readFileOrArchive(QByteArray& bytes, FactsReader& reader) {
    const ElfHandle file(elf_memory(bytes.data(), bytes.size()), elf_end);
    if (elf_kind(file.get()) != ELF_K_AR) {
        return reader.read(file.get());
    }
    bool readAny = false;
    for (Elf_Cmd next = ELF_C_READ_MMAP; next != ELF_C_NULL;) {
        const ElfHandle member(elf_begin(-1, next, file.get()), elf_end);
        readAny = reader.read(member.get()) || readAny;
        next = elf_next(member.get());
    }
    return readAny;
}

} // namespace

Outcome<BinaryFacts> readBinaryFacts(const QStringList& paths) {
    elf_version(EV_CURRENT);
    FactsReader reader;
    QStringList digests;
    for (const QString& path : paths) {
        Outcome<QByteArray> bytes = readFile(path, 2000 * mebibyte);
        if (!bytes) {
            return bytes.problem();
        }
        digests.append(sha256(*bytes));
        if (!readFileOrArchive(*bytes, reader)) {
            return failure(path + " is not an ELF program, object or archive.");
        }
    }
    return reader.finish(digests.size() == 1 ? digests.first()
                                             : sha256(digests.join("").toLatin1()));
}

} // namespace gccai
