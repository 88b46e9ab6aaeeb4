#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "game/effort.h"
#include "game/rules.h"

namespace upsolve::game {

/// The values of a parameter of the rules.
struct Sweep {
  std::string name;
  Range values;
};

/// Reads "k=3..12". Throws an Error with a caret.
Sweep parse_sweep(const std::string& text);

/// Calls `visit` with the rules for each value, and with an equal share of what is left of the
/// budget. Faulty rules are refused before any work. Ends early after Ctrl-C.
void for_each_value(std::string_view rules, const Sweep& sweep, const Effort& effort,
                    const std::function<void(std::int64_t, const Rules&, const Effort&)>& visit);

}  // namespace upsolve::game
