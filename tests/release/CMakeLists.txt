foreach(name format_1 install random_runs)
    ood_test(${name} USES base)
endforeach()

add_test(NAME docs COMMAND xvfb-run -a ${CMAKE_CURRENT_SOURCE_DIR}/docs.sh ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
set_tests_properties(docs PROPERTIES TIMEOUT 600)
