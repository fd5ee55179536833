# CPack runs this on the installed tree, before it packs it.

if(CPACK_GENERATOR STREQUAL DEB)
    set(share "${CPACK_TEMPORARY_DIRECTORY}/usr/share")
    set(documents "${share}/doc/${CPACK_PACKAGE_NAME}")

    file(COPY "${CMAKE_CURRENT_LIST_DIR}/copyright" DESTINATION "${documents}")
    string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
    file(WRITE "${documents}/changelog"
         "${CPACK_PACKAGE_NAME} (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
         "  * Version ${CPACK_PACKAGE_VERSION}. README.md says what it does.\n\n"
         " -- ${CPACK_PACKAGE_CONTACT}  ${date}\n")
    file(GLOB pages "${share}/man/man1/*.1")
    execute_process(COMMAND gzip -9 --no-name "${documents}/changelog" ${pages}
                    COMMAND_ERROR_IS_FATAL ANY)

    # Debian keeps one copy of the GPL, and its zsh looks under /usr only in this folder.
    file(REMOVE "${documents}/LICENSE")
    file(CREATE_LINK ../../common-licenses/GPL-3 "${documents}/LICENSE" SYMBOLIC)
    file(RENAME "${share}/zsh/site-functions" "${share}/zsh/vendor-completions")
endif()

# Whatever the builder's umask is.
execute_process(COMMAND chmod -R u=rwX,go=rX "${CPACK_TEMPORARY_DIRECTORY}"
                COMMAND_ERROR_IS_FATAL ANY)
