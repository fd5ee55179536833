#pragma once

// Edits of whole declarations, which several proposers need.

#include "core/search/site.h"

namespace gccai {

/// A size for an array that was given none.
inline constexpr auto ampleSize = "1000";

/// Whether its statement declares nothing else.
bool standsAlone(const Source& code, const Declaration& declaration);

/// Takes it out of its statement, or the statement out of the file if it stands alone.
ByteEdit removeDeclaration(const Site& site, const Declaration& declaration);

/// Leaves an assignment where it has an initialiser, and otherwise nothing. No edits if it cannot.
ByteEdits undeclare(const Site& site, const Declaration& declaration);

/// Gives it another type, and leaves the others of its statement as they are.
ByteEdits retype(const Site& site, const Declaration& declaration, const QByteArray& type);

/// Gives it, and each of its uses, a name that the file does not have yet.
ByteEdits renameAfresh(const Site& site, const Declaration& declaration,
                       const std::vector<int>& uses);

/// Declares the function before the top-level declaration that holds token `use`.
ByteEdit addPrototype(const Site& site, const Declaration& definition, int use);

} // namespace gccai
