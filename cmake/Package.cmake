# `cpack`, in the build folder, makes a Debian package.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The upsolve project" CACHE STRING "The package's Maintainer field")
set(CPACK_PACKAGE_DESCRIPTION
    "upsolve finds the smallest input that breaks a contest program, solves and
explains built-in Baekjoon and Codeforces problems, and solves heap games
with a proof of their pattern. The package includes its C++ library.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Compilers and interpreters are needed only to run programs in their languages.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "g++, python3, libgmp-dev")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "default-jdk-headless, pypy3, cmake, git, bash-completion")
include(CPack)
