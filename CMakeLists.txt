cmake_minimum_required(VERSION 3.25)
project(ood VERSION 0.1.0 LANGUAGES C CXX)

find_package(PkgConfig REQUIRED)
pkg_check_modules(cmocka QUIET IMPORTED_TARGET GLOBAL cmocka)
option(OOD_TESTS "Build the tests" ${cmocka_FOUND})
option(OOD_WERROR "Treat the compiler's warnings as errors" OFF)
option(OOD_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(OOD_FUZZ "Build the fuzzers, with clang" OFF)

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_EXTENSIONS OFF)
# Assertions stay in: they are cheap, and a wrong score is worse than a stop.
set(CMAKE_C_FLAGS_RELEASE -O2)
set(CMAKE_CXX_FLAGS_RELEASE -O2)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

add_compile_definitions(_GNU_SOURCE)
# Fused multiply-adds would make a track depend on the processor.
add_compile_options(-ffp-contract=off -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wformat=2 -Wundef
    -Wcast-qual -Wwrite-strings -Wvla "$<$<COMPILE_LANGUAGE:C>:-Wstrict-prototypes;-Wmissing-prototypes>")
if(OOD_WERROR)
    add_compile_options(-Werror)
endif()
if(OOD_FUZZ)
    add_compile_options($<$<COMPILE_LANGUAGE:C>:-fsanitize=fuzzer-no-link> -w)
endif()
if(OOD_SANITIZE OR OOD_FUZZ)
    add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
        -fno-omit-frame-pointer -O1 -g1)
    add_link_options(-fsanitize=address,undefined)
endif()

find_package(Threads REQUIRED)

# ood_module(NAME [USES modules...] [PACKAGES pkg-config names...] [LIBRARIES others...])
# makes the library ood_NAME from every source file under src/NAME.
function(ood_module name)
    cmake_parse_arguments(ARG "" "" "USES;PACKAGES;LIBRARIES" ${ARGN})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c *.cpp)
    add_library(ood_${name} STATIC ${sources})
    target_include_directories(ood_${name} PUBLIC ${PROJECT_SOURCE_DIR}/include PRIVATE .)
    list(TRANSFORM ARG_USES PREPEND ood_)
    target_link_libraries(ood_${name} PUBLIC ${ARG_USES} ${ARG_LIBRARIES})
    if(ARG_PACKAGES)
        pkg_check_modules(for_${name} REQUIRED QUIET IMPORTED_TARGET GLOBAL ${ARG_PACKAGES})
        target_link_libraries(ood_${name} PUBLIC PkgConfig::for_${name})
    endif()
endfunction()

function(ood_add_folders)
    file(GLOB lists CONFIGURE_DEPENDS ${ARGV0}/*/CMakeLists.txt)
    foreach(list IN LISTS lists)
        cmake_path(GET list PARENT_PATH folder)
        add_subdirectory(${folder})
    endforeach()
endfunction()

# The program looks for share/ood beside itself or one folder up, so a build folder works like an install.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/ood)
foreach(folder data assets grammar)
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/share/ood/${folder} SYMBOLIC)
endforeach()

ood_add_folders(${PROJECT_SOURCE_DIR}/src)
if(OOD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
