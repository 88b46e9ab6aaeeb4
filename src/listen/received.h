#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "importers/details.h"

namespace upsolve::listen {

struct ReceivedExample {
  std::string input;
  std::string answer;
};

/// One problem as Competitive Companion sends it.
struct Received {
  importers::Details details;
  std::vector<ReceivedExample> examples;
  /// The judge hands the input over in a file, where upsolve uses standard input.
  bool reads_file = false;
};

/// Throws an Error that names what is wrong with `json`.
Received parse_received(std::string_view json);

}  // namespace upsolve::listen
