// A way is a named configuration of compiler and runtime. Each is a bit of a set, and
// defines a macro such as __SELFCC_WAY_DEBUG__ for the program and the runtime alike.

#ifndef SELFCC_WAYS_H
#define SELFCC_WAYS_H

enum { WAY_RELEASE = 1, WAY_DEBUG = 2, WAY_PROFILE = 4, WAY_BARE = 8 };

// The names are between commas or plus signs. Fails if they cannot go together.
int add_ways(int ways, const char* names);

const char* name_of_ways(int ways); // Such as "debug+profile".
const char* macros_of_ways(int ways);

// Those in which this selfcc was built.
int own_ways(void);

#endif
