#pragma once

#include <string>
#include <string_view>

namespace upsolve::run {

/// The names that javac and java need, found without compiling.
struct JavaOutline {
  /// The name that the file must have, without ".java". Empty if it may have any name.
  std::string public_type;
  /// The class to start, such as "week1.Main". Empty if there is no main method.
  std::string main_class;
};

/// Of several classes with a main method, it starts the public one, Main, the one called
/// `file_stem`, or else the first.
JavaOutline outline_java(std::string_view text, const std::string& file_stem = "");

}  // namespace upsolve::run
