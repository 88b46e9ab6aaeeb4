#include "run/process/relay.h"

#include <array>
#include <csignal>
#include <utility>
#include <vector>

#include "base/display.h"
#include "base/interrupt.h"
#include "run/process/linux/activity.h"
#include "run/process/linux/link.h"
#include "run/process/transcript.h"

namespace upsolve::run {
namespace {

using From = TranscriptLine::From;

/// After the program has ended, the partner gets this many samples to deal with what it said.
constexpr int samples_to_catch_up = 200;
/// After a deadlock, it gets this many to exit, which shows whether it had held output back.
constexpr int samples_to_exit = 25;
/// The partner's writes block while this much of its output waits for the program. Otherwise a
/// program that only asks, and never reads, could drive it over its output limit.
constexpr std::size_t most_unread_reply_bytes = 4 * limits::megabyte;

/// One side, while it runs and afterwards.
struct Talker {
  Talker(From who, const Speaker& speaker)
      : from(who), slot(dynamic_cast<LinuxSlot&>(speaker.slot)), request(speaker.request) {
    if (speaker.cold != nullptr) {
      slot.start(*speaker.cold, request, link.far_ends());
    } else {
      slot.start_copy(request, link.far_ends());
    }
  }

  const std::string& said() const { return link.received(); }
  bool has_failed() const { return outcome && !outcome->succeeded(); }

  /// A case that runs inside its server cannot be killed, but it usually ends with its input.
  void stop() {
    if (outcome) return;
    if (slot.process() != 0) kill(slot.process(), SIGKILL);
    if (slot.process() == 0) link.end_input();
  }

  From from;
  LinuxSlot& slot;
  const Request& request;
  Link link;
  Look look;  ///< The latest.
  std::optional<Outcome> outcome;
};

bool broke_limit(const Outcome& outcome) {
  return outcome.ending == Ending::time_limit || outcome.ending == Ending::memory_limit ||
         outcome.ending == Ending::output_limit;
}

/// How the run of a side ended does not count, if the other side was the cause.
void clear_ending(Outcome& outcome) {
  outcome.ending = Ending::exited;
  outcome.exit_code = outcome.signal = 0;
  outcome.asleep = false;
}

class Relay {
 public:
  Relay(const Speaker& program, const Speaker& partner)
      : rules_(*program.request.partner),
        partner_(From::partner, partner),
        program_(From::program, program) {}

  Relayed run() && {
    while (!program_.outcome || !partner_.outcome) {
      exchange();
      if (result_.lost == nullptr && since_sample_.seconds() * 1e3 >= sample_milliseconds) sample();
      if (result_.lost != nullptr) return {.lost = result_.lost};
      pass_on_endings();
    }
    return conclude();
  }

 private:
  /// What decides the dialogue. It is settled once.
  enum class Cause { open, partner_gave_up, program_failed, deadlock };

  Talker& other(const Talker& side) { return &side == &program_ ? partner_ : program_; }

  /// Waits for a moment, passes on what was said, and takes the outcome of a side that has ended.
  void exchange() {
    const auto report_of = [](const Talker& side) {
      return pollfd{side.outcome ? -1 : side.slot.report_descriptor(), POLLIN, 0};
    };
    std::array sources = {program_.link.wait_to_receive(),
                          replies_pile_up() ? pollfd{-1, 0, 0} : partner_.link.wait_to_receive(),
                          report_of(program_),
                          report_of(partner_),
                          program_.link.wait_to_send(partner_.said()),
                          partner_.link.wait_to_send(program_.said()),
                          pollfd{interrupt_descriptor(), POLLIN, 0}};
    poll(sources.data(), sources.size(), sample_milliseconds);
    throw_if_interrupted();
    if (sources[0].revents != 0) listen_to(program_);
    if (sources[1].revents != 0) listen_to(partner_);
    if (sources[2].revents != 0) finish(program_);
    if (sources[3].revents != 0) finish(partner_);
    if (cause_ == Cause::deadlock) return;
    had_traffic_ |= program_.link.send(partner_.said());
    had_traffic_ |= partner_.link.send(program_.said());
  }

  bool replies_pile_up() const {
    return !program_.outcome && program_.link.unsent(partner_.said()) > most_unread_reply_bytes;
  }

  bool has_flooded(const Talker& side) const {
    return side.said().size() > side.request.limits.output_bytes;
  }

  bool listen_to(Talker& side) {
    if (!side.link.receive()) return false;
    had_traffic_ = true;
    if (has_flooded(side)) {
      side.link.stop_receiving();
      side.stop();
    }
    if (cause_ == Cause::deadlock) return true;
    if (turns_.empty() || turns_.back().from != side.from) turns_.push_back({side.from});
    turns_.back().end = side.said().size();
    return true;
  }

  void finish(Talker& side) {
    while (listen_to(side)) continue;
    side.outcome = side.slot.wait(side.request);
    if (!side.outcome) {
      result_.lost = &side.slot;
    } else if (has_flooded(side)) {
      side.outcome->ending = Ending::output_limit;
    }
  }

  bool partner_has_given_up() const {
    const std::optional<Outcome>& outcome = partner_.outcome;
    if (!outcome || partner_.link.input_has_ended()) return false;
    // A flood of questions may drive the partner over its own limits.
    if (broke_limit(*outcome)) return !program_.outcome || !broke_limit(*program_.outcome);
    return outcome->ending == Ending::signal || outcome->exit_code != rules_.accept_code;
  }

  /// Lets each side learn that the other has finished, and stops one that no longer matters.
  void pass_on_endings() {
    if (cause_ == Cause::open && partner_has_given_up()) cause_ = Cause::partner_gave_up;
    if (cause_ == Cause::partner_gave_up || cause_ == Cause::deadlock) program_.stop();
    if (cause_ == Cause::program_failed) partner_.stop();
    if (cause_ != Cause::open) return;

    const bool partner_is_done = partner_.outcome || partner_.link.output_has_ended();
    if (partner_is_done && program_.link.has_sent(partner_.said())) program_.link.end_input();
    if (program_.outcome && !program_.has_failed() && !program_.request.cold && !partner_.outcome &&
        !partner_.link.input_has_ended() && partner_.link.has_sent(program_.said())) {
      partner_.link.end_input();
      result_.ended_early = true;
    }
  }

  /// Looks at a side, and returns true if it has been waiting to read since the last look.
  bool waits_to_read(Talker& side) {
    const pid_t process = side.outcome ? 0 : side.slot.process();
    if (process == 0) {
      side.look = {};
      return false;
    }
    side.link.release_far_output();
    const Look before =
        std::exchange(side.look, look_at({process, side.link.input_pipe(), clock_.seconds(),
                                          wall_limit(program_.request.limits)}));
    return side.look.activity == Activity::reading && side.look == before &&
           !side.link.input_has_ended();
  }

  void sample() {
    const bool program_waits = waits_to_read(program_);
    const bool partner_waits = waits_to_read(partner_);
    enforce_limits();
    if (cause_ == Cause::deadlock) {
      if (++samples_waited_ > samples_to_exit) partner_.stop();
    } else if (program_.outcome) {
      let_partner_catch_up();
    } else if (program_waits && partner_waits && !had_traffic_ && is_drained(program_) &&
               is_drained(partner_)) {
      end_waiting();
    }
    had_traffic_ = false;
    since_sample_ = Stopwatch();
  }

  bool is_drained(const Talker& side) { return side.link.is_drained(other(side).said()); }

  bool partner_is_occupied() const {
    const Activity activity = partner_.look.activity;
    return !partner_.outcome && (activity == Activity::working || activity == Activity::sleeping);
  }

  /// Each moment counts toward the wall limit of one side, so that no wait is endless.
  void enforce_limits() {
    const bool program_is_kept_waiting = !program_.outcome && !partner_.outcome &&
                                         program_.look.activity != Activity::sleeping &&
                                         (had_traffic_ || partner_is_occupied());
    for (Talker* side : {&program_, &partner_}) {
      const bool sleep_counts = side == &program_ ? !program_is_kept_waiting
                                                  : program_is_kept_waiting || program_.outcome;
      if (!side->outcome && !side->slot.enforce_limits(side->request, sleep_counts))
        result_.lost = &side->slot;
    }
  }

  /// The program has ended. The partner may still find fault with what it said.
  void let_partner_catch_up() {
    if (cause_ != Cause::open || partner_.outcome || partner_.link.input_has_ended()) return;
    const bool wants_more = !had_traffic_ && !partner_is_occupied() && is_drained(partner_);
    if (!wants_more && ++samples_waited_ <= samples_to_catch_up) return;
    if (program_.has_failed()) {
      cause_ = Cause::program_failed;
    } else if (partner_.link.has_sent(program_.said())) {
      result_.dialogue.partner_met_end = wants_more;
      partner_.link.end_input();
    }
  }

  /// Both wait to read.
  void end_waiting() {
    partner_.link.end_input();
    if (program_.link.output_has_ended()) {
      result_.dialogue.partner_met_end = true;  // It was only waiting to be told that.
      return;
    }
    cause_ = Cause::deadlock;
    said_before_deadlock_ = partner_.said().size();
    if (!rules_.may_hold_output) partner_.stop();
  }

  Relayed conclude() {
    Dialogue& dialogue = result_.dialogue;
    Outcome& outcome = result_.program;
    outcome = std::move(*program_.outcome);
    dialogue.partner = std::move(*partner_.outcome);
    dialogue.partner_listened = partner_.link.taken() > 0 || partner_.link.input_has_ended();
    outcome.output = program_.link.take_received();
    std::string_view replies = partner_.said();
    if (cause_ == Cause::partner_gave_up) {
      clear_ending(outcome);
      // How much more it got to say is a matter of chance.
      outcome.output.resize(partner_.link.taken());
    } else if (cause_ == Cause::deadlock) {
      clear_ending(outcome);
      outcome.ending = Ending::time_limit;
      outcome.asleep = dialogue.deadlocked = true;
      if (rules_.may_hold_output) {
        dialogue.held_output =
            abridged(replies.substr(said_before_deadlock_), transcript_line_bytes);
        dialogue.output_may_be_lost =
            !rules_.flushes_at_exit && (turns_.empty() || turns_.back().from == From::program);
      }
      replies = replies.substr(0, said_before_deadlock_);
    }
    if (!outcome.succeeded()) clear_ending(dialogue.partner);
    dialogue.transcript = make_transcript(outcome.output, replies, turns_);
    // A diagnosis tells the size of a flood from this.
    if (has_flooded(partner_)) dialogue.partner.output = partner_.link.take_received();
    return std::move(result_);
  }

  const Partner& rules_;
  Stopwatch clock_;
  Stopwatch since_sample_;
  Talker partner_;
  Talker program_;
  std::vector<Turn> turns_;
  Cause cause_ = Cause::open;
  bool had_traffic_ = false;  ///< Since the last sample.
  int samples_waited_ = 0;    ///< For the partner, since the program ended or the deadlock.
  std::size_t said_before_deadlock_ = 0;
  Relayed result_;
};

}  // namespace

Relayed relay_dialogue(const Speaker& program, const Speaker& partner) {
  return Relay(program, partner).run();
}

}  // namespace upsolve::run
