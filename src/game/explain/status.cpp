#include "game/explain/status.h"

#include "base/display.h"
#include "game/limits.h"
#include "game/solve/search.h"

namespace upsolve::game {

Message describe_status(Status status) {
  switch (status) {
    case Status::proved: return msg_in("game", "proved");
    case Status::computed: return msg_in("game", "computed");
    case Status::conjectured: return msg_in("game", "conjectured");
    case Status::unknown: break;
  }
  return msg_in("game", "unknown");
}

Message describe_stop(StopReason reason) {
  switch (reason) {
    case StopReason::out_of_time: return msg("The time budget ran out.");
    case StopReason::out_of_memory: return msg("The memory limit was reached.");
    case StopReason::interrupted: return msg("The work was interrupted.");
    case StopReason::no_proof_in_reach: return msg("A longer table would not lead to a proof.");
    case StopReason::heap_too_large: return msg("A heap is past the limit of a search, 2^24.");
    case StopReason::part_too_large: return msg("A search cannot hold a number of 2^63 or more.");
    case StopReason::too_many_moves:
      return msg("Listing the moves of a position takes more than {} steps.",
                 with_commas(limits::game_loop_steps));
    case StopReason::too_many_positions:
      return msg("A game from here can last too many moves for a search.");
    case StopReason::none: break;
  }
  return {};
}

Message describe_growth(std::size_t moves, StopReason reason) {
  if (!may_never_end(moves, reason)) return {};
  return msg_plural(
      "The game may never end: after {} move, its parts were larger than at the start.",
      "The game may never end: after {} moves, its parts were larger than at the start.", moves);
}

}  // namespace upsolve::game
