# cmake -DRUNTIME=folder -DOUTPUT=file.c -P pack-runtime.cmake
# Writes the C source that carries the runtime inside selfcc; see selfcc/base/runtime_pack.h.
file(GLOB_RECURSE files RELATIVE "${RUNTIME}" "${RUNTIME}/*.c" "${RUNTIME}/*.h"
     "${RUNTIME}/*.exports")
set(source "const char selfcc_runtime_pack[] =\n")
foreach(file ${files})
    file(READ "${RUNTIME}/${file}" text)
    string(REPLACE "\\" "\\\\" text "${text}")
    string(REPLACE "\"" "\\\"" text "${text}")
    string(REPLACE "?" "\\?" text "${text}")
    string(REPLACE "\n" "\\n\"\n\"" text "${text}")
    string(APPEND source "\"${file}\\0\"\n\"${text}\\0\"\n")
endforeach()
file(WRITE "${OUTPUT}" "${source};\n")
