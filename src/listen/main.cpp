// The server behind `upsolve listen`. It is a program of its own because loading the HTTP library
// would otherwise slow the start of every command.

#include <charconv>
#include <cstdio>
#include <exception>
#include <string_view>

#include "base/display.h"
#include "listen/server.h"

int main(int argc, char** argv) {
  const std::string_view number = argc == 3 ? argv[1] : "";
  int port = 0;
  if (std::from_chars(number.data(), number.data() + number.size(), port).ec != std::errc()) {
    std::fputs("this program is started by `upsolve listen`\n", stderr);
    return 2;
  }
  try {
    upsolve::listen::serve(port, argv[2]);
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "upsolve: %s\n", upsolve::printable(error.what()).c_str());
    return 2;
  }
}
