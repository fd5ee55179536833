// selfcc reads these once, and not again for each file of the runtime. A file still includes what
// it needs. No type that they leave incomplete may be completed later.

#pragma once

#include "file.h"
#include "system.h"

#include <ctype.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
