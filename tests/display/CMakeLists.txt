pkg_check_modules(for_runtime REQUIRED QUIET IMPORTED_TARGET cairo gl)
add_library(xr_runtime MODULE runtime/instance.c runtime/session.c runtime/frame.c runtime/script.c)
target_link_libraries(xr_runtime PRIVATE PkgConfig::for_runtime m)
set_target_properties(xr_runtime PROPERTIES C_VISIBILITY_PRESET hidden)
file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/tests/xr_runtime.json CONTENT
    "{\"file_format_version\": \"1.0.0\", \"runtime\": {\"library_path\": \"$<TARGET_FILE:xr_runtime>\"}}")

ood_test(stereo SOURCES luma.c USES scenario view)
ood_test(openxr SOURCES luma.c USES base)
add_dependencies(test_openxr xr_runtime)
