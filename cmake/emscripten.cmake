# The toolchain of the web build: Debian's Emscripten.
include(/usr/share/emscripten/cmake/Modules/Platform/Emscripten.cmake)

# Emscripten leaves exceptions out unless every file asks for them.
set(CMAKE_CXX_FLAGS_INIT -fwasm-exceptions)

# Its linker's scripts need Debian's Node modules, where a Node from elsewhere does not look.
set(ENV{NODE_PATH} /usr/share/nodejs)
set(CMAKE_CXX_LINKER_LAUNCHER env NODE_PATH=/usr/share/nodejs)
