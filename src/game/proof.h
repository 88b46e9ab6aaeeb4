#pragma once

#include <cstdint>
#include <optional>

#include "game/pattern.h"
#include "game/rules.h"

namespace upsolve::game {

enum class Theorem {
  window,     ///< Finitely many moves, none of which splits.
  guy_smith,  ///< Finitely many moves, some of which split.
  residues,   ///< An endless set of amounts whose residues are known.
  interval,   ///< take a..b, where the period is too long to tabulate. Values follow a formula.
  nim,        ///< Bouton's theorem.
  lasker,     ///< Lasker's Nim.
  take_all,   ///< The mover can take the whole heap.
};

/// Why a pattern holds for every heap.
struct Proof {
  Theorem theorem = Theorem::window;
  /// What the theorem gives. For outcomes this may be the pattern of the Grundy values behind them.
  Pattern pattern;
  /// The heaps n, both ends included, whose value was compared with that of n + period.
  Range matched;
};

/// The proof for rules that have a theorem of their own, which needs no table.
std::optional<Proof> known_proof(const Rules& rules, Measure measure);

/// Whether a long enough table could give prove() what it needs.
bool is_provable(const Rules& rules, Measure measure);

/// A proof from `table`, which holds `measure` for `rules`, if its conditions are met.
/// O(table.size()) for finite rules.
std::optional<Proof> prove(const Rules& rules, Measure measure, const ValueTable& table);

/// Whether a pattern that `table` follows is sure to break later, because some move of an endless
/// set is still to come that leads from a value to itself. False if that cannot be told.
bool is_refuted(const Rules& rules, Measure measure, const ValueTable& table,
                const Pattern& pattern);

}  // namespace upsolve::game
