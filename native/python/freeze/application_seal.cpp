#include "native/python/freeze/application_seal.h"

#include "native/python/freeze/archive_reader.h"
#include "native/python/freeze/contents.h"
#include "native/python/freeze/mach_o.h"
#include "native/python/freeze/output_folder.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QVariantMap>
#include <QXmlStreamWriter>

namespace gccai::freeze {
namespace {

void writePlistValue(QXmlStreamWriter& xml, const QVariant& value) {
    switch (value.typeId()) {
    case QMetaType::QVariantMap: {
        const QVariantMap entries = value.toMap();
        xml.writeStartElement("dict");
        for (auto entry = entries.begin(); entry != entries.end(); ++entry) {
            xml.writeTextElement("key", entry.key());
            writePlistValue(xml, *entry);
        }
        xml.writeEndElement();
        break;
    }
    case QMetaType::Bool:
        xml.writeEmptyElement(value.toString());
        break;
    case QMetaType::Int:
        xml.writeTextElement("real", value.toString());
        break;
    case QMetaType::QByteArray:
        xml.writeTextElement("data", value.toByteArray().toBase64());
        break;
    default:
        xml.writeTextElement("string", value.toString());
    }
}

QByteArray propertyList(const QVariantMap& entries) {
    QByteArray text;
    QXmlStreamWriter xml(&text);
    xml.setAutoFormatting(true);
    xml.setAutoFormattingIndent(-1);
    xml.writeStartDocument();
    xml.writeDTD("<!DOCTYPE plist PUBLIC \"-//Apple//DTD PLIST 1.0//EN\" "
                 "\"http://www.apple.com/DTDs/PropertyList-1.0.dtd\">");
    xml.writeStartElement("plist");
    xml.writeAttribute("version", "1.0");
    writePlistValue(xml, entries);
    xml.writeEndDocument();
    return text;
}

/// Which files the seal speaks for; the heaviest rule that matches a path decides. These are the
/// rules that `codesign` gives an application. `rules` is their older form.
QVariantMap sealRules() {
    const auto rule = [](int weight, const char* kind = nullptr) {
        return kind == nullptr ? QVariantMap{{"weight", weight}}
                               : QVariantMap{{"weight", weight}, {kind, true}};
    };
    QVariantMap older{{"^Resources/.*\\.lproj/", rule(1000, "optional")},
                      {"^Resources/.*\\.lproj/locversion.plist$", rule(1100, "omit")},
                      {"^Resources/Base\\.lproj/", rule(1010)}};
    QVariantMap newer = older;
    older.insert({{"^Resources/", true}, {"^version.plist$", true}});
    newer.insert({{".*\\.dSYM($|/)", rule(11)},
                  {"^(.*/)?\\.DS_Store$", rule(2000, "omit")},
                  {"^(Frameworks|SharedFrameworks|PlugIns|Plug-ins|XPCServices|Helpers|MacOS|"
                   "Library/(Automator|Spotlight|LoginItems))/",
                   rule(10, "nested")},
                  {"^.*", true},
                  {"^Info\\.plist$", rule(20, "omit")},
                  {"^PkgInfo$", rule(20, "omit")},
                  {"^Resources/", rule(20)},
                  {"^[^/]+$", rule(10, "nested")},
                  {"^embedded\\.provisionprofile$", rule(20)},
                  {"^version\\.plist$", rule(20)}});
    return {{"rules", older}, {"rules2", newer}};
}

Outcome<QByteArray> sealOf(const QString& contents) {
    static const QRegularExpression omitted("/\\.DS_Store$|\\.lproj/locversion.plist$");
    QVariantMap older;
    QVariantMap newer;
    for (const QString& resource : everyFileIn(contents + "/Resources")) {
        const QString path = "Resources/" + resource;
        const QFileInfo file(contents + '/' + path);
        if (file.isSymLink()) {
            newer.insert(path, QVariantMap{{"symlink", linkTextOf(file.filePath())}});
        } else if (!path.contains(omitted)) {
            const Outcome<QByteArray> bytes = readFile(file.filePath(), mostUnpackedBytes);
            if (!bytes) {
                return bytes;
            }
            older.insert(path, QCryptographicHash::hash(*bytes, QCryptographicHash::Sha1));
            newer.insert(path, QVariantMap{{"hash2", QCryptographicHash::hash(
                                                         *bytes, QCryptographicHash::Sha256)}});
        }
    }
    QVariantMap seal = sealRules();
    seal.insert({{"files", older}, {"files2", newer}});
    return propertyList(seal);
}

} // namespace

Outcome<> sealApplication(const QString& contents, const QString& name) {
    static const QRegularExpression notInIdentifiers("[^A-Za-z0-9.-]");
    const QString identifier = "local.python." + QString(name).replace(notInIdentifiers, "-");
    const QByteArray infoPlist = propertyList({{"CFBundleExecutable", name},
                                               {"CFBundleIdentifier", identifier},
                                               {"CFBundleInfoDictionaryVersion", "6.0"},
                                               {"CFBundleName", name},
                                               {"CFBundlePackageType", "APPL"},
                                               {"CFBundleShortVersionString", "1.0"},
                                               {"CFBundleVersion", "1"},
                                               {"LSMinimumSystemVersion", "11.0"},
                                               {"NSHighResolutionCapable", true}});
    const QString launcher = contents + "/MacOS/" + name;
    const Outcome<QByteArray> seal = sealOf(contents);
    const Outcome<QByteArray> plain = seal ? readFile(launcher) : seal;
    const Outcome<QByteArray> sealed =
        plain ? signForApplication(*plain, identifier, infoPlist, *seal) : plain;
    Outcome<> step = sealed ? BundleFile{.bytes = *sealed, .isExecutable = true}.write(launcher)
                            : sealed.problem();
    step = step ? BundleFile{.bytes = infoPlist}.write(contents + '/' + infoPlistPath) : step;
    return step ? BundleFile{.bytes = *seal}.write(contents + '/' + sealPath) : step;
}

} // namespace gccai::freeze
