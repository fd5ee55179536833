#include "native/python/freeze/native_image.h"

#include "native/python/freeze/mach_o.h"

#include <QFileInfo>
#include <QMap>

#include <gelf.h>

namespace gccai::freeze {
namespace {

void readDynamicSection(Elf* elf, Elf_Data* data, const GElf_Shdr& header, NativeImage& image) {
    GElf_Dyn entry;
    for (int index = 0; gelf_getdyn(data, index, &entry) != nullptr; ++index) {
        const auto text = [&] {
            return QString::fromUtf8(elf_strptr(elf, header.sh_link, entry.d_un.d_val));
        };
        if (entry.d_tag == DT_NEEDED) {
            image.needed << text();
        } else if (entry.d_tag == DT_RPATH || entry.d_tag == DT_RUNPATH) {
            image.searchPaths << text().split(':', Qt::SkipEmptyParts);
        }
    }
}

/// A chain of libraries, each with a chain of versions.
void readNeededVersions(Elf* elf, Elf_Data* data, const GElf_Shdr& header, NativeImage& image) {
    GElf_Verneed library{.vn_next = 1};
    for (qint64 offset = 0; library.vn_next != 0 && offset < INT_MAX &&
                            gelf_getverneed(data, offset, &library) != nullptr;
         offset += library.vn_next) {
        GElf_Vernaux version{.vna_next = 1};
        for (qint64 place = offset + library.vn_aux;
             version.vna_next != 0 && place < INT_MAX &&
             gelf_getvernaux(data, place, &version) != nullptr;
             place += version.vna_next) {
            const QString name =
                QString::fromUtf8(elf_strptr(elf, header.sh_link, version.vna_name));
            if (name.startsWith("GLIBC_")) {
                image.glibc = std::max(image.glibc, QVersionNumber::fromString(name.mid(6)));
            }
        }
    }
}

NativeImage readElf(const QFile& file) {
    static const QMap<int, QString> targets{{EM_X86_64, "x86_64-linux-gnu"},
                                            {EM_AARCH64, "aarch64-linux-gnu"}};
    elf_version(EV_CURRENT);
    const std::unique_ptr<Elf, int (*)(Elf*)> elf(
        elf_begin(file.handle(), ELF_C_READ_MMAP, nullptr), elf_end);
    GElf_Ehdr fileHeader;
    if (gelf_getehdr(elf.get(), &fileHeader) == nullptr ||
        !targets.contains(fileHeader.e_machine)) {
        return {};
    }
    NativeImage image{.targets = {targets[fileHeader.e_machine]}};
    for (Elf_Scn* section = elf_nextscn(elf.get(), nullptr); section != nullptr;
         section = elf_nextscn(elf.get(), section)) {
        GElf_Shdr header{};
        gelf_getshdr(section, &header);
        if (header.sh_type == SHT_DYNAMIC) {
            readDynamicSection(elf.get(), elf_getdata(section, nullptr), header, image);
        } else if (header.sh_type == SHT_GNU_verneed) {
            readNeededVersions(elf.get(), elf_getdata(section, nullptr), header, image);
        }
    }
    return image;
}

/// What the loader would put at `address`, up to the end of the file.
ByteView peBytesAt(ByteView file, qint64 address) {
    constexpr qint64 sectionSize = 40;
    const ByteView header = file.from(file.little(0x3C));
    const ByteView sections = header.from(24 + header.little<quint16>(20));
    for (qint64 index = 0; index < header.little<quint16>(6); ++index) {
        const ByteView section = sections.from(index * sectionSize);
        const qint64 distance = address - section.little(12);
        if (distance >= 0 && distance < section.little(16)) {
            return file.from(section.little(20) + distance);
        }
    }
    return QByteArrayView();
}

/// An export whose address lies in the export table itself is a text, "LIBRARY.function".
QStringList forwardedLibrariesOf(ByteView file, ByteView directory) {
    constexpr qint64 mostExports = 65536;
    const ByteView table = peBytesAt(file, directory.little(0)).part(0, directory.little(4));
    const ByteView addresses = peBytesAt(file, table.little(28));
    QStringList libraries;
    for (qint64 index = 0; index < std::min(table.little(20), mostExports); ++index) {
        const QString name =
            table.text(addresses.little(4 * index) - directory.little(0)).section('.', 0, -2);
        if (!name.isEmpty()) {
            libraries << (name.endsWith(".dll") ? name : name + ".dll");
        }
    }
    return libraries;
}

NativeImage readPe(ByteView file) {
    struct ImportTable {
        qint64 directory;
        qint64 entrySize;
        qint64 nameField;
    };

    constexpr ImportTable plainAndDelayed[] = {{1, 20, 12}, {13, 32, 4}};
    constexpr qint64 firstDirectory = 136;
    constexpr qsizetype mostImports = 4096;
    static const QMap<qint64, QString> targets{{0x8664, "x86_64-windows"},
                                               {0xAA64, "aarch64-windows"}};
    const ByteView header = file.from(file.little(0x3C));
    if (header.text(0) != "PE" || !targets.contains(header.little<quint16>(4))) {
        return {};
    }
    NativeImage image{.targets = {targets[header.little<quint16>(4)]},
                      .needed = forwardedLibrariesOf(file, header.from(firstDirectory))};
    image.needed.removeDuplicates();
    for (const ImportTable& table : plainAndDelayed) {
        for (ByteView entry = peBytesAt(file, header.little(firstDirectory + 8 * table.directory));
             entry.little(table.nameField) != 0 && image.needed.size() < mostImports;
             entry = entry.from(table.entrySize)) {
            image.needed << peBytesAt(file, entry.little(table.nameField)).text(0);
        }
    }
    return image;
}

void readMachO(ByteView slice, NativeImage& image) {
    static const QMap<qint64, QString> targets{{0x1000007, "x86_64-apple-darwin"},
                                               {0x100000C, "arm64-apple-darwin"}};

    if (slice.little(0) != machOMagic || !targets.contains(slice.little(4))) {
        return;
    }
    image.targets << targets[slice.little(4)];
    for (const LoadCommand& command : loadCommandsOf(slice)) {
        if (command.namesLibrary()) {
            image.needed << slice.text(command.offset + slice.little(command.offset + 8));
        }
    }
}

NativeImage readThinOrUniversal(ByteView file) {
    constexpr qint64 universalMagic = 0xCAFEBABE;
    constexpr qint64 mostSlices = 16; // Java's classes have the same magic, then 45 or more.
    NativeImage image;
    readMachO(file, image);
    if (file.big(0) == universalMagic && file.big(4) <= mostSlices) {
        for (qint64 index = 0; index < file.big(4); ++index) {
            readMachO(file.from(file.big(16 + 20 * index)), image);
        }
    }
    return image;
}

} // namespace

NativeImage readNativeImage(const QString& path) {
    QFile file(path);
    const bool isOpen = QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly);
    const uchar* bytes = isOpen ? file.map(0, file.size()) : nullptr;
    const QByteArrayView whole(bytes, bytes == nullptr ? 0 : file.size());
    NativeImage image = whole.startsWith("\177ELF") ? readElf(file)
                        : whole.startsWith("MZ")    ? readPe(whole)
                                                    : readThinOrUniversal(whole);
    image.needed.removeDuplicates();
    image.needed.removeAll(QString());
    return image;
}

} // namespace gccai::freeze
