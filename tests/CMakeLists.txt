pkg_check_modules(cmocka REQUIRED QUIET IMPORTED_TARGET GLOBAL cmocka)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

# ood_test(NAME [SOURCES more files...] [USES modules...] [LIBRARIES others...] [SERIAL])
# builds test_NAME from test_NAME.c. SERIAL is for tests that run against the clock and need both cores.
function(ood_test name)
    cmake_parse_arguments(ARG "SERIAL" "" "SOURCES;USES;LIBRARIES" ${ARGN})
    add_executable(test_${name} test_${name}.c ${ARG_SOURCES})
    list(TRANSFORM ARG_USES PREPEND ood_)
    target_link_libraries(test_${name} PRIVATE test_support ${ARG_USES} ${ARG_LIBRARIES})
    add_test(NAME ${name} COMMAND test_${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 600 RUN_SERIAL ${ARG_SERIAL} SKIP_RETURN_CODE 77)
endfunction()

ood_add_folders(${CMAKE_CURRENT_SOURCE_DIR})
