// Rust. Its sanitized build is the same program with overflow checks.

#include <algorithm>
#include <array>

#include "base/files.h"
#include "base/limits.h"
#include "base/strings.h"
#include "run/languages/chance_signs.h"
#include "run/languages/compiler.h"
#include "run/languages/driver.h"
#include "run/languages/rust_crates.h"
#include "run/languages/table.h"
#include "run/languages/text_search.h"
#include "run/languages/traces.h"
#include "run/process/files.h"
#include "run/process/fork_server.h"
#include "run/process/signals.h"

namespace upsolve::run {
namespace {

constexpr int panic_exit_code = 101;

/// Judges offer several editions. They are tried in this order.
constexpr const char* rust_editions[] = {"2021", "2024", "2018", "2015"};
/// In a build's folder: the edition, if it is not the first.
constexpr const char* edition_file = "edition";

/// rustup's rustc is a link that stays the same when the compiler behind it changes or is missing.
std::string rustc_version(const BuildJob& job, const Words& compiler) {
  const Outcome outcome = run_compiler(job, BuildFolder(job.stop), compiler + Words{"--version"});
  if (!outcome.succeeded()) throw_tool_failure(job, compiler, outcome);
  return outcome.output;
}

Words rustc_flags(const BuildJob& job) {
  const Toolchain& rust = job.spec.toolchain;
  // The crate's name would otherwise come from the file's, which may be "1000 번.rs".
  Words flags = rust.flags + Words{"--crate-name", "main", "-Awarnings"};
  if (rust.defines_online_judge) flags = flags + Words{"--cfg", "ONLINE_JUDGE"};
  if (job.sanitize) flags = flags + Words{"-Coverflow-checks=on", "-Cdebuginfo=1"};
  return flags;
}

/// Returns the outcome under the usual edition, unless another one compiles the program.
Outcome compile_in_any_edition(const BuildJob& job, const BuildFolder& folder,
                               const Words& command) {
  const auto names_edition = [](const std::string& word) { return word.starts_with("--edition"); };
  if (std::ranges::any_of(command, names_edition)) return run_compiler(job, folder, command);
  const auto attempt = [&](const char* edition) {
    return run_compiler(job, folder, command + Words{"--edition", edition});
  };
  Outcome usual = attempt(rust_editions[0]);
  if (usual.succeeded() || !missing_crate_in(usual.errors).empty()) return usual;
  for (const char* edition : std::span(rust_editions).subspan(1)) {
    if (!attempt(edition).succeeded()) continue;
    folder.add(std::string("out/") + edition_file, edition);
    return {};
  }
  return usual;
}

HeldFolder compile_rust(const BuildJob& job, std::span<const SourceFile> sources,
                        const Crates& crates) {
  const Words compiler = locate_tool(job.spec.toolchain.compiler, job);
  const Words command = compiler + rustc_flags(job) + crates.flags;
  CacheKey key;
  key.add_command(command + crates.files);
  key.add(rustc_version(job, compiler));
  key.add(fork_server_image());
  return compile_once(job, key, sources, [&](const BuildFolder& folder) {
    folder.add("upsolve-server.o", fork_server_image());
    const Words files = {"-Clink-arg=upsolve-server.o", "-o", "out/program",
                         as_argument(sources.front().built_as)};
    const Outcome outcome = compile_in_any_edition(job, folder, command + files);
    if (outcome.succeeded()) return;
    // E0460 and E0514: a crate was compiled by another rustc, or with other crates.
    const bool has_stale_crate =
        contains(outcome.errors, "error[E0460]") || contains(outcome.errors, "error[E0514]");
    const bool blames_source = contains(outcome.errors, "--> ") ||
                               contains(outcome.errors, "error[E0601]") ||
                               contains(outcome.errors, "UTF-8");
    if (has_stale_crate || !blames_source) throw_tool_failure(job, compiler, outcome);
    throw compile_error(job, outcome, sources);
  });
}

struct Panic {
  std::string_view message;
  /// From the panic's first line on. Empty if there was no panic.
  std::string_view report;

  bool is_overflow() const {
    return message.starts_with("attempt to ") && message.ends_with(" with overflow");
  }
};

/// True for the panic of a thread that has only learnt of another thread's.
bool passes_a_panic_on(std::string_view message) {
  constexpr std::array signs = {"Any {",       "scoped thread panicked", "RecvError", "SendError",
                                "PoisonError", "during cleanup"};
  return std::ranges::any_of(signs, [&](const char* sign) { return contains(message, sign); });
}

/// The last panic with a cause of its own. The program has survived the earlier ones.
Panic fatal_panic(std::string_view errors) {
  constexpr std::string_view marker = " panicked at ";
  Panic fatal;
  for (const std::string_view line : split_lines(errors)) {
    if (!contains(line, "thread '") || !contains(line, marker)) continue;
    const std::string_view report = errors.substr(line.data() - errors.data());
    const std::string_view rest = after(line, marker);
    // Before Rust 1.73: panicked at 'MESSAGE', a.rs:2:5. Since then the message has its own line.
    const std::string_view message =
        rest.starts_with('\'') ? rest.substr(1, rest.rfind("', ") - 1) : after(report, "\n");
    if (fatal.report.empty() || !passes_a_panic_on(message)) fatal = {message, report};
  }
  return fatal;
}

Diagnosis diagnose_panic(const Panic& panic, Ending ending, std::span<const SourceFile> sources) {
  using Kind = Diagnosis::Kind;
  Diagnosis crash{.kind = Kind::exception,
                  .detail = msg("panicked: {}", quoted_from_runtime(panic.message))};
  if (panic.message.starts_with("assertion ")) crash.kind = Kind::failed_assertion;
  if (ending == Ending::undefined_behavior) {
    crash.kind = Kind::undefined_behavior;
    crash.detail = msg("integer overflow: {}", quoted_from_runtime(panic.message));
    crash.bad_shift = contains(panic.message, "shift");
  }
  read_first_place(panic.report, sources, crash);
  return crash;
}

class RustDriver final : public LanguageDriver {
 public:
  std::vector<std::string> setting_keys() const override { return {"compiler", "flags"}; }

  std::string missing_tool(const Toolchain& toolchain) const override {
    return missing_command(toolchain.compiler);
  }

  void build(const BuildJob& job, BuiltFiles& built) const override {
    const Crates crates = find_crates(built.sources);
    BuildJob own_job = job;
    // The cache would not notice a change in such a file.
    if (reads_other_rust_files(built.sources)) own_job.cache = BuildCache({}, 0);
    built.folder = compile_rust(own_job, built.sources, crates);
    built.chance =
        rust_chance(built.sources, crates_among(job.spec.toolchain.flags + crates.flags));
    if (const auto file = built.folder.path / edition_file; is_readable_file(file)) {
      built.warnings.push_back(msg("it does not compile as Rust {}, so submit it as Rust {}",
                                   rust_editions[0], read_file(file, limits::metadata_bytes)));
    }
    built.cold.command = {(built.folder.path / "program").string()};
    built.cold.environment = {"RUST_BACKTRACE", "RUST_LIB_BACKTRACE", "RUST_MIN_STACK"};
    built.server = Server{.launch = built.cold};
    built.server->launch.environment.emplace_back(serve_variable);
    // Only a backtrace has the line of a panic inside the library. It takes time and memory.
    if (job.sanitize) built.cold.environment.emplace_back("RUST_BACKTRACE=1");
  }

  CompileAdvice explain_compile_error(std::string_view errors, const BuildJob& job) const override {
    if (const std::string crate = missing_crate_in(errors); !crate.empty()) {
      return {missing_package_hint(job, crate,
                                   msg("keep the source in a Cargo project that has this crate, "
                                       "and run `cargo build --release` there once"))};
    }
    if (contains(errors, "error[E0583]"))
      return {msg("only this one file is compiled, as on a judge: paste the module into it")};
    if (!contains(errors, "error[E0658]")) return {};
    return {msg("it may need a newer version of {}", job.spec.toolchain.name)};
  }

  void correct_ending(Outcome& outcome, bool sanitized) const override {
    if (!sanitized || outcome.exit_code != panic_exit_code) return;
    if (!fatal_panic(outcome.errors).is_overflow()) return;
    outcome.ending = Ending::undefined_behavior;
    outcome.exit_code = 0;
  }

  std::optional<Diagnosis> read_crash(const Outcome& outcome,
                                      std::span<const SourceFile> sources) const override {
    if (was_aborted(outcome) && contains(outcome.errors, "has overflowed its stack")) {
      return Diagnosis{.kind = Diagnosis::Kind::recursion_limit, .detail = msg("stack overflow")};
    }
    const std::string_view refusal = from_last(outcome.errors, "memory allocation of ");
    if (was_aborted(outcome) && !refusal.empty()) {
      return Diagnosis{.kind = Diagnosis::Kind::allocation_refused,
                       .detail = quoted_from_runtime(first_line(refusal))};
    }
    const Panic panic = fatal_panic(outcome.errors);
    if (panic.report.empty()) return std::nullopt;
    return diagnose_panic(panic, outcome.ending, sources);
  }

  bool runtime_raised(const Outcome& outcome) const override {
    return was_aborted(outcome) && contains(outcome.errors, "memory allocation of ");
  }

  bool thread_crashed(const Outcome& outcome) const override {
    return !fatal_panic(outcome.errors).report.empty();
  }

  bool missed_file(const Outcome& outcome) const override {
    return contains(fatal_panic(outcome.errors).message, "kind: NotFound");
  }

  Message crash_hint(const Outcome& outcome) const override {
    if (outcome.ending != Ending::undefined_behavior) return {};
    return msg(
        "on a judge this does not stop the program: the number wraps around. Use a wider type. If "
        "you mean it to wrap, write wrapping_add, wrapping_mul or the like");
  }
};

}  // namespace

const LanguageDriver& rust_driver() {
  static const RustDriver driver{};
  return driver;
}

}  // namespace upsolve::run
