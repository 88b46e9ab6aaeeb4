#pragma once

#include <atomic>
#include <functional>
#include <sstream>

#include "fixture.h"

namespace upsolve::check {

/// Time passes only when a fake program says that it has run.
class FakeClock final : public Clock {
 public:
  double now() const override { return seconds_; }
  void advance(double seconds) { seconds_ += seconds; }

 private:
  std::atomic<double> seconds_ = 0;
};

/// One run of a fake program for the problem "print the sum of a". A test changes what it likes.
struct FakeRun {
  std::vector<std::int64_t> a;
  bool cold = false;
  bool sanitized = false;
  bool zero_fill = false;
  bool painted = false;
  bool narrow_long = false;
  unsigned hash_seed = 0;

  std::int64_t sum = 0;
  std::string leading_digits;  ///< Printed before the sum.
  double seconds = 0.01;
  run::Ending ending = run::Ending::exited;
  bool prints = true;
};

using Behaviour = std::function<void(FakeRun&)>;

/// What reading a fake program's source would show.
struct FakeSource {
  run::Chance chance;
  bool uses_plain_long = false;
  bool builds_with_narrow_long = true;
  double time_factor = 1;
};

class FakeProgram : public run::Program {
 public:
  FakeProgram(run::ProgramSpec spec, run::BuildOptions how, FakeSource source, FakeClock& clock,
              Behaviour behaviour)
      : spec_(std::move(spec)),
        how_(std::move(how)),
        source_(std::move(source)),
        clock_(clock),
        behaviour_(std::move(behaviour)) {}

  run::Outcome run(const run::Request& request) const override {
    FakeRun fake{.cold = request.cold,
                 .sanitized = how_.sanitize,
                 .zero_fill = how_.zero_fill,
                 .painted = how_.painted_stack,
                 .narrow_long = how_.narrow_long,
                 .hash_seed = request.variation % variations()};
    std::istringstream input{std::string(request.input)};
    std::size_t n = 0;
    input >> n;
    fake.a.resize(n);
    for (std::int64_t& value : fake.a) {
      input >> value;
      fake.sum += value;
    }
    behaviour_(fake);
    if (fake.seconds > request.limits.cpu_seconds) {
      fake.seconds = request.limits.cpu_seconds;
      fake.ending = run::Ending::time_limit;
    }
    clock_.advance(fake.seconds);
    return {.ending = fake.ending,
            .output = fake.prints ? fake.leading_digits + std::to_string(fake.sum) + "\n" : "",
            .cpu_seconds = fake.seconds,
            .warm = !request.cold};
  }

  const run::ProgramSpec& spec() const override { return spec_; }
  run::Limits allowed(run::Limits limits) const override {
    limits.cpu_seconds *= source_.time_factor;
    return limits;
  }
  unsigned variations() const override { return source_.chance.order_of_sets ? 8 : 1; }
  std::string variation_setting(unsigned variation) const override {
    return variations() == 1 ? "" : "SEED=" + std::to_string(variation % variations());
  }
  run::Chance chance() const override { return source_.chance; }
  bool uses_plain_long() const override { return source_.uses_plain_long; }
  void stay_cold() const override {}
  bool runs_warm() const override { return true; }
  run::Diagnosis diagnose(const run::Outcome&) const override { return {}; }
  run::Diagnosis investigate(const run::Request&, const run::Outcome&) const override { return {}; }
  Message hint(const run::Outcome&) const override { return {}; }
  std::vector<Message> warnings() const override { return {}; }

 private:
  run::ProgramSpec spec_;
  run::BuildOptions how_;
  FakeSource source_;
  FakeClock& clock_;
  Behaviour behaviour_;
};

/// A timed search, of ten fake seconds by default. It starts no process.
class Timed : public Sums {
 protected:
  Timed() {
    options.cases.reset();
    options.jobs = 1;
  }

  Task fake_task(const Behaviour& behaviour = [](FakeRun&) {}) {
    Task fake = task("");
    fake.machine.clock = &clock;
    fake.machine.build = [this, behaviour](const run::ProgramSpec& built, const run::Settings&,
                                           const run::BuildOptions& how) {
      if (how.narrow_long && !source.builds_with_narrow_long) throw std::runtime_error("redefined");
      return std::make_shared<FakeProgram>(built, how, source, clock, behaviour);
    };
    return fake;
  }

  static std::string notes_of(const Report& report) { return joined(report.notes, "\n").english(); }

  FakeClock clock;
  FakeSource source;
};

}  // namespace upsolve::check
