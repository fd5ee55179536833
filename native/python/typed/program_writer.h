#pragma once

#include "native/python/syntax/translation.h"
#include "native/python/typed/c_spelling.h"
#include "native/python/typed/layout.h"

namespace gccai::python {

struct CLine {
    QString text;
    Origin origin;
};

using CLines = std::vector<CLine>;

/// The C file around the functions: it names what they share, and writes the tables that they need.
class ProgramWriter {
public:
    ProgramWriter(const Program& written, const Inference& inferred, Translation& translation);

    /// Fills in the translation's code, unless it gets refusals.
    void write();

    const Program& program;
    const Inference& inference;
    const Layout layout;

    void refuse(const Module& module, Position at, const QString& reason);
    void caution(const Module& module, Position at, const QString& reason);
    [[nodiscard]] Origin originOf(const Module& module, int line) const;
    [[nodiscard]] QString lineNumber(const Module& module, int line) const; ///< For `py_line`.

    // Each of these gives C that names the thing, and sees to it that it is declared.
    QString stemOf(const Function& function); ///< Its symbols add `_def`, `_info` and so on.
    QString global(const Variable& variable);
    QString constant(const QString& wish, const QString& making, const QString& identity = {});
    QString text(const std::u32string& characters);

    QString text(const QString& characters) { return text(characters.toStdU32String()); }

    QString name(const QString& attribute);
    QString
    lookedUpName(const QString& attribute); ///< The built-in types must have it at run time.
    QString builtinFunction(const Builtin& builtin);
    static QString builtinClass(const BuiltinClass& type);
    QString classInfo(const Class& type);

    void noteConstructible(const BuiltinClass& type);

    void noteGeneratorToClose() { closesGenerators_ = true; }

    void add(const CLines& declarations, const CLines& definitions);

    /// A FunctionInfo, for a function of the program or a built-in.
    struct Description {
        QString stem;
        QString name;
        QString qualifiedName;
        QString module;
        QString doc;
        std::vector<Signature::Formal> parameters;
        QStringList entry; ///< The statements that call it with `arguments`.
        QString moreMembers;
    };

    static CLines described(const Description& description, Origin origin);

private:
    QString newStem(const QString& wish);
    [[nodiscard]] CLines nameTable() const;
    [[nodiscard]] CLines storage() const;
    [[nodiscard]] CLines ending();
    void assemble(const CLines& own);

    Translation& translation_;
    std::unordered_map<const Module*, std::pair<int, int>>
        modulePlaces_; // Index, and lines before.
    Identifiers stems_;
    Identifiers globalNames_;
    Identifiers constantNames_;
    Identifiers attributeNames_;
    std::unordered_map<const void*, QString> symbols_;
    QHash<QString, QString> constants_;
    QHash<QString, QString> names_;
    QStringList ownNames_;
    QStringList globalMembers_;
    QStringList constantMembers_;
    QStringList preparations_;
    QSet<QString> prepared_;
    CLines declarations_;
    CLines tables_;
    CLines definitions_;
    bool closesGenerators_ = false;
};

/// `value` is a Value, or is held as `from` says.
QString converted(const QString& value, Held from, Held to);

} // namespace gccai::python
