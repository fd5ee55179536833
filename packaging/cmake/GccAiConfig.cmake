# find_package(GccAi) gives:
#
#   gcc_ai_apply_policy(TARGET POLICY [ALLOW_UNSAFE_PASSES])
#       Compiles and links the target's C and C++ under the policy.
#   GccAi::gcc-ai      the program
#   GccAi_POLICY_DIR   the folder of the shipped policies

cmake_policy(VERSION 3.21...3.25)

get_filename_component(_gcc_ai_prefix "${CMAKE_CURRENT_LIST_DIR}" REALPATH)
get_filename_component(_gcc_ai_prefix "${_gcc_ai_prefix}/../../.." ABSOLUTE)
set(GccAi_POLICY_DIR "${_gcc_ai_prefix}/share/gcc-ai/policies")
if(NOT TARGET GccAi::gcc-ai)
    add_executable(GccAi::gcc-ai IMPORTED GLOBAL)
    set_target_properties(GccAi::gcc-ai PROPERTIES IMPORTED_LOCATION "${_gcc_ai_prefix}/bin/gcc-ai")
endif()
unset(_gcc_ai_prefix)

# The policy, and the models that it names.
function(_gcc_ai_files_of_policy policy result)
    cmake_path(GET policy PARENT_PATH folder)
    file(READ "${policy}" text)
    string(REGEX MATCHALL "model[ \t]*=[ \t]*\"([^\"\\\n]|\\\\.)+\"" rules "${text}")
    set(files "${policy}")
    foreach(rule IN LISTS rules)
        string(REGEX REPLACE "^[^\"]*\"(.*)\"$" "\\1" model "${rule}")
        string(REGEX REPLACE "\\\\(.)" "\\1" model "${model}")
        cmake_path(ABSOLUTE_PATH model BASE_DIRECTORY "${folder}")
        if(EXISTS "${model}") # If it does not, the plugin says so, with the rule's line.
            list(APPEND files "${model}")
        endif()
    endforeach()
    set(${result} "${files}" PARENT_SCOPE)
endfunction()

# A digest among the flags rebuilds every object after a change, whenever and however its source
# joins the target, and also when the policy is taken away.
function(_gcc_ai_rebuild_on_change target policy)
    _gcc_ai_files_of_policy("${policy}" files)
    set(digest "")
    foreach(file IN LISTS files)
        file(SHA256 "${file}" hash)
        string(SHA1 digest "${digest}${hash}")
    endforeach()
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
    target_compile_definitions(${target} PRIVATE GCC_AI_POLICY_DIGEST=${digest})
endfunction()

# The launcher finds the plugin for each compile, so a build survives an upgrade of GCC or an
# emptied cache, and compile_commands.json stays fit for other tools.
function(_gcc_ai_launch_compiler target language)
    get_target_property(program GccAi::gcc-ai IMPORTED_LOCATION)
    execute_process(COMMAND "${program}" build-plugin --compiler "${CMAKE_${language}_COMPILER}"
                    RESULT_VARIABLE status ERROR_VARIABLE complaint OUTPUT_QUIET)
    if(NOT status EQUAL 0)
        message(FATAL_ERROR "A policy needs GCC and its plugin, so ${target} cannot have one. "
                            "${program} build-plugin ended with: ${status}\n ${complaint}")
    endif()
    set(launcher "${program}" compile ${ARGN} --compiler)
    set_target_properties(${target} PROPERTIES ${language}_COMPILER_LAUNCHER "${launcher}"
                                               ${language}_LINKER_LAUNCHER "${launcher}")
endfunction()

function(gcc_ai_apply_policy target policy)
    if(NOT TARGET ${target} OR NOT "${ARGN}" MATCHES "^(ALLOW_UNSAFE_PASSES)?$")
        message(FATAL_ERROR "Write gcc_ai_apply_policy(TARGET POLICY [ALLOW_UNSAFE_PASSES]), "
                            "after the target is added.")
    endif()
    get_target_property(earlier ${target} GCC_AI_POLICY)
    if(earlier)
        message(FATAL_ERROR "A target has one policy, and ${target} has ${earlier} already.")
    endif()
    cmake_path(ABSOLUTE_PATH policy)
    if(NOT EXISTS "${policy}" OR IS_DIRECTORY "${policy}")
        message(FATAL_ERROR "There is no such policy file:\n ${policy}")
    endif()
    set_target_properties(${target} PROPERTIES GCC_AI_POLICY "${policy}")
    _gcc_ai_rebuild_on_change(${target} "${policy}")

    set(options --policy "${policy}")
    if(ARGN)
        list(APPEND options --allow-unsafe-passes)
    endif()
    foreach(language C CXX)
        if(CMAKE_${language}_COMPILER_LOADED)
            _gcc_ai_launch_compiler(${target} ${language} ${options})
        endif()
    endforeach()
endfunction()
