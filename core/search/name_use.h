#pragma once

// What the way a name is used says about how it should have been declared.

#include "core/search/site.h"

namespace gccai {

enum class Access { Read, Write, Update };

/// `x = 1`, `&x` and `cin >> x` write; `x += 1` and `x++` update.
Access accessAt(const Source& code, int use);

/// How many subscripts follow the name.
int subscriptsAt(const Source& code, int use);

/// A declaration without its `;`, such as `float x` or `int a[1000]`, that suits these uses.
QByteArray guessDeclaration(const Site& site, const std::vector<int>& uses);

/// The type as written, without `static` and its kin.
QByteArray plainTypeOf(const Source& code, const Declaration& declaration);

/// The parameter that the name is passed to, as it is or by its address; null if none is known.
const Declaration* parameterFor(const Site& site, int use);
std::vector<const Declaration*> parametersOf(const Site& site, const Declaration& function);

} // namespace gccai
