#include "bootstrap/elf_image.h"

#include <QHash>

#include <algorithm>
#include <gelf.h>
#include <memory>

namespace gccai {
namespace {

GElf_Shdr sectionHeader(Elf_Scn* section) {
    GElf_Shdr header{};
    gelf_getshdr(section, &header);
    return header;
}

ImageSection readSection(Elf* elf, Elf_Scn* section) {
    std::size_t names = 0;
    elf_getshdrstrndx(elf, &names);
    const GElf_Shdr header = sectionHeader(section);
    const Elf_Data* data = elf_rawdata(section, nullptr);
    const bool hasBytes = data != nullptr && data->d_buf != nullptr;
    return {QString::fromUtf8(elf_strptr(elf, names, header.sh_name)), header.sh_addr,
            hasBytes ? QByteArray(static_cast<const char*>(data->d_buf),
                                  static_cast<qsizetype>(data->d_size))
                     : QByteArray(),
            header.sh_size, (header.sh_flags & SHF_EXECINSTR) != 0};
}

std::vector<ImageSymbol> readSymbols(Elf* elf, Elf_Scn* table,
                                     const std::vector<ImageSection>& sections) {
    std::vector<ImageSymbol> symbols;
    QHash<QString, int> namesakes;
    Elf_Data* data = elf_getdata(table, nullptr);
    GElf_Sym symbol{};
    for (int index = 0; gelf_getsym(data, index, &symbol) != nullptr; ++index) {
        if (symbol.st_size == 0 || symbol.st_shndx == 0 || symbol.st_shndx > sections.size()) {
            continue;
        }
        const ImageSection& section = sections[symbol.st_shndx - 1];
        const QString name =
            QString::fromUtf8(elf_strptr(elf, sectionHeader(table).sh_link, symbol.st_name));
        const int number = ++namesakes[name];
        const quint64 offset =
            std::min<quint64>(symbol.st_value - section.address, section.bytes.size());
        symbols.push_back({number == 1 ? name : name + '#' + QString::number(number), section.name,
                           symbol.st_value,
                           section.bytes.mid(static_cast<qsizetype>(offset),
                                             static_cast<qsizetype>(std::min<quint64>(
                                                 symbol.st_size, section.bytes.size()))),
                           symbol.st_size, section.isCode});
    }
    return symbols;
}

} // namespace

ElfImage::ElfImage(QByteArray bytes) {
    elf_version(EV_CURRENT);
    const std::unique_ptr<Elf, decltype(&elf_end)> elf(elf_memory(bytes.data(), bytes.size()),
                                                       elf_end);
    GElf_Ehdr header{};
    Elf_Scn* table = nullptr;
    if (gelf_getehdr(elf.get(), &header) != nullptr) {
        for (Elf_Scn* section = elf_nextscn(elf.get(), nullptr); section != nullptr;
             section = elf_nextscn(elf.get(), section)) {
            sections.push_back(readSection(elf.get(), section));
            table = sectionHeader(section).sh_type == SHT_SYMTAB ? section : table;
        }
    }
    isX86 = header.e_machine == EM_X86_64;
    if (sections.empty()) {
        sections.push_back({.name = "the file", .bytes = bytes});
    }
    if (table != nullptr) {
        symbols = readSymbols(elf.get(), table, sections);
    }
    for (const ImageSection& section : sections) {
        if (section.isCode &&
            std::ranges::find(symbols, section.name, &ImageSymbol::section) == symbols.end()) {
            symbols.push_back(
                {section.name, section.name, section.address, section.bytes, section.size, true});
        }
    }
    std::ranges::stable_sort(symbols, {}, &ImageSymbol::address);
}

const ImageSymbol* ElfImage::symbolAt(quint64 address) const {
    const auto after = std::ranges::upper_bound(symbols, address, {}, &ImageSymbol::address);
    return after != symbols.begin() && address - (after - 1)->address < (after - 1)->size
               ? &*(after - 1)
               : nullptr;
}

QString ElfImage::describe(quint64 address) const {
    if (const ImageSymbol* symbol = symbolAt(address)) {
        return address == symbol->address
                   ? symbol->name
                   : symbol->name + "+0x" + QString::number(address - symbol->address, 16);
    }
    for (const ImageSection& section : sections) {
        if (section.address != 0 && address >= section.address &&
            address - section.address < section.size) {
            return section.name;
        }
    }
    return {};
}

} // namespace gccai
