// Every file of the runtime starts with much the same headers, which take longer to read than the
// file itself. So they are read once, and each file starts from what their names then meant.

#ifndef SELFCC_PRELUDE_H
#define SELFCC_PRELUDE_H

typedef struct Prelude Prelude;

// Takes what the names mean now. The scratch memory that holds it must not be rewound.
Prelude* save_prelude(void);

// No name may have a meaning.
void restore_prelude(const Prelude* prelude);

#endif
