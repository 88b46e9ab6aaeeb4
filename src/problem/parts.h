#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "base/clues.h"
#include "base/message.h"

namespace upsolve::format {
struct Input;
}

namespace upsolve::run {
struct Dialogue;
struct Partner;
}  // namespace upsolve::run

namespace upsolve::problem {

class Interactor;

/// One input, as programs are handed it.
struct TestInput {
  std::string_view text;
  const format::Input* parsed = nullptr;  ///< Set whenever the problem has a format.
  /// The answer file that came with the input. Only an interactor looks at it.
  std::optional<std::string_view> answer;
  /// As Example::judge_arguments, if the input is that of an example.
  const std::vector<std::string>* judge_arguments = nullptr;
};

/// How a part that is a program is run. Parts built into upsolve ignore it.
struct CallOptions {
  double seconds = 10;     ///< CPU time for this one call. No language allowance is added.
  bool cold = false;       ///< A fresh process and no fork server: used to confirm a failure.
  std::stop_token stop;    ///< Ends the call early, with run::Cancelled.
  unsigned variation = 0;  ///< As run::Request::variation.
  /// For the reference of an interactive problem: whom it talks to.
  const Interactor* interactor = nullptr;
};

/// What every part of a problem offers. The const methods are called from many threads at once.
class Part {
 public:
  virtual ~Part() = default;
  /// For reports: "brute.py".
  virtual Label name() const = 0;
  /// Compiles what it needs; throws Undecided if that fails. It is called once, before any other
  /// use, and different parts are prepared at the same time. `stop` is as in CallOptions.
  virtual void prepare(const std::stop_token& /*stop*/ = {}) {}
};

struct Answer {
  enum class Kind {
    given,
    illegal_input,  ///< Exit 77: skip this input.
    out_of_reach,   ///< Out of time, memory or output.
    /// It crashed, perhaps in a thread, or it wrote its answer to a file. Or the interactor did not
    /// accept it.
    failed,
  };
  Kind kind = Kind::given;
  std::string text;    ///< The output, if it was given. After a dialogue, the interactor's file.
  Message cause;       ///< In one line, if it was not.
  double seconds = 0;  ///< The CPU time of a program that gave it.
};

/// The reasons to doubt a reference. One that is built in has none.
struct ReferenceTraits {
  /// True if the user wrote it, so that no judge has accepted it.
  bool is_users = false;
  /// True if its integers have a fixed width, and wrap around without a sign.
  bool may_overflow = false;
  /// True if audit() finds a signed overflow.
  bool can_be_audited = false;
  /// True if it may give two answers to one input: by chance, or by CallOptions::variation.
  bool may_vary = false;
  /// A sign that it uses random numbers or the clock. Usually empty.
  Message chance;
  /// A habit that may make any answer wrong on this machine, such as %I64d. Usually empty.
  Message habit;
  /// As run::identity_of().
  std::string identity;
};

/// What an audit of a reference found.
struct ReferenceFault {
  Message cause;
  std::size_t line = 0;  ///< Zero if it is not known.
  bool bad_shift = false;
  /// True if there is no finding, because the build for the audit failed.
  bool is_unknown = false;
  /// Set if that is only another answer with its judge's 32-bit `long`, rand() or clock(). Its
  /// author may have meant either system.
  std::optional<std::string> narrow_answer;
};

/// The trusted solution.
class Reference : public Part {
 public:
  virtual Answer answer(const TestInput& input, const CallOptions& call) const = 0;
  /// True if it is known to be quick and right on every legal input.
  virtual bool reaches_full_size() const { return false; }
  virtual ReferenceTraits traits() const { return {}; }
  /// What its source mentions.
  virtual Clues clues() const { return {}; }
  /// Undefined behaviour on the way to its answer, such as a brute force's `1 << n` at n = 32, or
  /// an answer that depends on uninitialised memory. Slow, so it is asked only when an output
  /// differs from the answer.
  virtual std::optional<ReferenceFault> audit(const TestInput& /*input*/,
                                              const CallOptions& /*call*/) const {
    return std::nullopt;
  }
};

struct Judgement {
  enum class Kind {
    accepted,
    rejected,
    failed,  ///< The judge itself broke, which says nothing about what it was given.
  };
  Kind kind = Kind::accepted;
  Message reason;
  /// True for a rejection that may just as well be the judge's own mistake, such as a failed
  /// `assert`. It counts only if the judge accepts the reference on the same input.
  bool provisional = false;
  /// True if a provisional rejection is too doubtful to stand where there is no reference.
  bool needs_reference = false;

  bool accepted() const { return kind == Kind::accepted; }
};

/// Judges outputs where many are right.
class Checker : public Part {
 public:
  /// `answer` is absent when there is neither a known answer nor a reference that reaches this
  /// input; a program is then handed an empty file.
  virtual Judgement judge(const TestInput& input, std::string_view output,
                          std::optional<std::string_view> answer,
                          const CallOptions& call) const = 0;
  /// False where an answer file may be notes for the checker, as in a Kattis package.
  virtual bool answers_are_outputs() const { return true; }
  /// What its source mentions.
  virtual Clues clues() const { return {}; }
  /// A sign that it uses random numbers or the clock. Usually empty.
  virtual Message chance() const { return {}; }
};

/// Knows the input, which is hidden from the program. It talks to the program, and judges it.
class Interactor : public Part {
 public:
  /// Its side of one dialogue, for run::Request::partner. That refers to the text of `input`.
  /// `call.seconds` is the time of the program that it talks to; its own is several times that.
  virtual std::shared_ptr<const run::Partner> partner(const TestInput& input,
                                                      const CallOptions& call) const = 0;
  /// Its verdict on a dialogue in which the program did not fail first.
  virtual Judgement judge(const run::Dialogue& dialogue) const = 0;
  /// A sign that it uses random numbers or the clock. Usually empty.
  virtual Message chance() const { return {}; }
};

/// Says whether an input is legal: a `check` line, or a folder's validator.
class Validator : public Part {
 public:
  virtual Judgement validate(std::string_view input, const CallOptions& call) const = 0;
};

/// The program of a `map` line: it turns the input that the format describes into the real one.
class Mapper : public Part {
 public:
  /// `illegal_input` means that no real input belongs to this one.
  virtual Answer map(std::string_view input, const CallOptions& call) const = 0;
};

/// Someone's own generator.
class Generator : public Part {
 public:
  /// Seeds fit in an int, which is how most generators read them.
  static constexpr int seed_bits = 31;

  /// Decoded text. Throws Undecided if the generator fails.
  virtual std::string generate(std::uint64_t seed, const CallOptions& call) const = 0;
};

}  // namespace upsolve::problem
