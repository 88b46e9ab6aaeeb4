#pragma once

#include <string_view>

namespace upsolve::run {

/// The executable built from keeper/main.cpp.
std::string_view keeper_image();

/// The object file built from server/main.cpp.
std::string_view server_image();

}  // namespace upsolve::run
