// `dotnet build` takes seconds, needs a project, and may go to the network. So this calls the
// SDK's compiler directly.

#include "run/languages/csharp_build.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <optional>

#include "run/languages/compiler.h"
#include "run/languages/text_search.h"
#include "run/languages/tokens.h"
#include "run/process/files.h"
#include "run/process/machine.h"

namespace upsolve::run {
namespace {

namespace fs = std::filesystem;

/// What a project from `dotnet new console` imports without being asked.
constexpr const char* implicit_usings = R"(global using System;
global using System.Collections.Generic;
global using System.IO;
global using System.Linq;
global using System.Threading;
global using System.Threading.Tasks;
)";

Words csharp_environment() {
  return {"LC_ALL=C.UTF-8",              // Otherwise Mono prints Hangul as question marks.
          "MONO_DISABLE_SHARED_AREA=1",  // A killed Mono would leave a file in /dev/shm.
          "DOTNET_EnableDiagnostics=0",  // It would make sockets in the working folder.
          "DOTNET_LTTNG=0",
          "DOTNET_EnableWriteXorExecute=0",  // It needs a larger file than a program may have.
          "DOTNET_gcConcurrent=0",
          // Collect after 16 MB. The default grows with the processor's cache, past memory limits.
          "DOTNET_GCgen0size=1000000"};
}

struct DotnetSdk {
  fs::path compiler;
  /// The standard library, as the compiler reads it.
  fs::path references;
  int version = 0;
};

/// 8 for a folder called "8.0.15".
int major_version(const fs::path& folder) {
  const std::string name = folder.filename().string();
  int version = 0;
  std::from_chars(name.data(), name.data() + name.size(), version);
  return version;
}

/// In the order of their names. Empty if `folder` cannot be read.
std::vector<fs::path> entries_of(const fs::path& folder) {
  std::vector<fs::path> entries;
  std::error_code failure;
  for (fs::directory_iterator entry(folder, failure), end; !failure && entry != end;
       entry.increment(failure)) {
    entries.push_back(entry->path());
  }
  std::ranges::sort(entries);
  return entries;
}

/// The newest SDK that `dotnet` has. It has none if only the runtime is installed.
std::optional<DotnetSdk> sdk_of(const fs::path& dotnet) {
  std::error_code ignored;
  const fs::path beside = fs::canonical(dotnet, ignored).parent_path();
  std::optional<DotnetSdk> newest;
  for (const fs::path& root : {beside, fs::path(environment_variable("DOTNET_ROOT"))}) {
    if (newest || !root.is_absolute()) break;
    for (const fs::path& sdk : entries_of(root / "sdk")) {
      for (const fs::path& pack : entries_of(root / "packs/Microsoft.NETCore.App.Ref")) {
        const int version = major_version(sdk);
        const DotnetSdk found{sdk / "Roslyn/bincore/csc.dll",
                              pack / fmt::format("ref/net{}.0", version), version};
        if (is_readable_file(found.compiler) && fs::is_directory(found.references, ignored) &&
            (!newest || version >= newest->version)) {
          newest = found;
        }
      }
    }
  }
  return newest;
}

Words csharp_flags(const BuildJob& job, std::span<const SourceFile> sources) {
  const Toolchain& csharp = job.spec.toolchain;
  Words flags = {"-warn:0", "-unsafe", "-codepage:65001", "-define:TRACE", "-out:out/program.exe"};
  if (csharp.defines_online_judge) flags.emplace_back("-define:ONLINE_JUDGE");
  flags = flags + csharp.flags;
  if (job.quick) flags.emplace_back("-optimize-");
  for (const SourceFile& source : sources) flags.push_back(source.built_as);
  return flags;
}

void require_compiled(const BuildJob& job, const Words& compiler, const Outcome& outcome,
                      std::span<const SourceFile> sources) {
  if (outcome.succeeded()) return;
  const std::string printed = outcome.errors + outcome.output;
  // CS5001 and CS0017: there is no Main, or more than one.
  if (!contains(printed, ".cs(") && !contains(printed, "CS5001") && !contains(printed, "CS0017")) {
    throw_tool_failure(job, compiler, outcome);
  }
  throw compile_error(job, outcome, sources);
}

void build_with_dotnet(const BuildJob& job, const Words& dotnet, const DotnetSdk& sdk,
                       BuiltFiles& built) {
  Words command = dotnet + Words{sdk.compiler.string(), "-nologo", "-noconfig", "-debug:embedded"} +
                  csharp_flags(job, built.sources);
  CacheKey key;
  key.add_command(command);
  key.add(sdk.references.string());
  built.folder = compile_once(job, key, built.sources, [&](const BuildFolder& folder) {
    std::string references;
    for (const fs::path& file : entries_of(sdk.references)) {
      if (file.extension() == ".dll") references += fmt::format("-r:\"{}\"\n", file.string());
    }
    folder.add("references.rsp", references);
    folder.add("usings.cs", implicit_usings);
    command.emplace_back("@references.rsp");
    Outcome outcome = run_compiler(job, folder, command + Words{"usings.cs"}, csharp_environment());
    // Not every judge has those imports. They can make a name ambiguous, and .NET 5 lacks them.
    for (const char* sign : {"error CS0104", "error CS0121", "usings.cs("}) {
      if (!contains(outcome.output, sign)) continue;
      outcome = run_compiler(job, folder, command, csharp_environment());
      break;
    }
    require_compiled(job, dotnet, outcome, built.sources);
    folder.add("out/program.runtimeconfig.json",
               fmt::format(R"({{"runtimeOptions": {{"framework": )"
                           R"({{"name": "Microsoft.NETCore.App", "version": "{}.0.0"}}}}}})",
                           sdk.version));
  });
  built.cold.command = dotnet + Words{(built.folder.path / "program.exe").string()};
}

/// True if Mono's compiler fails because it knows only C# 7 and the library of that time.
bool is_too_new_for_mono(std::string_view errors, std::span<const SourceFile> sources) {
  const bool has_main = std::ranges::any_of(sources, [](const SourceFile& source) {
    return Tokens(source.text, Syntax::csharp).has("Main");
  });
  const bool has_statements_at_top = !has_main && contains(errors, "Unexpected symbol");
  return has_statements_at_top || contains(errors, "error CS1644") ||
         contains(errors, "name `PriorityQueue") || contains(errors, "name `BitOperations") ||
         contains(errors, "name `Console' does not exist");
}

void build_with_mono(const BuildJob& job, const Words& compiler, BuiltFiles& built) {
  const Words mono = locate_tool(job.spec.toolchain.interpreter, job);
  const Words command =
      compiler + Words{"-debug", "-r:System.Numerics"} + csharp_flags(job, built.sources);
  CacheKey key;
  key.add_command(command);
  built.folder = compile_once(job, key, built.sources, [&](const BuildFolder& folder) {
    const Outcome outcome = run_compiler(job, folder, command, csharp_environment());
    if (!outcome.succeeded() && is_too_new_for_mono(outcome.errors, built.sources)) {
      throw ToolchainMissing(
          msg("{} seems to need a newer C# than Mono's: {}\nhint: install the .NET SDK",
              job.spec.name, after(first_line(outcome.errors), ": ")));
    }
    require_compiled(job, compiler, outcome, built.sources);
  });
  built.cold.command = mono + Words{"--debug", (built.folder.path / "program.exe").string()};
}

}  // namespace

void build_csharp(const BuildJob& job, BuiltFiles& built) {
  built.cold.environment = csharp_environment();
  built.is_unoptimised = job.quick;
  const Words& chosen = job.spec.toolchain.compiler;
  if (fs::path(chosen.at(0)).filename() != "dotnet") {
    build_with_mono(job, locate_tool(chosen, job), built);
    return;
  }
  const std::optional<fs::path> dotnet = find_executable(chosen[0]);
  if (const std::optional<DotnetSdk> sdk = dotnet ? sdk_of(*dotnet) : std::nullopt) {
    build_with_dotnet(job, {dotnet->string()}, *sdk, built);
    return;
  }
  const std::optional<fs::path> mcs = find_executable("mcs");
  if (!mcs) {
    throw ToolchainMissing(
        msg("C# programs need the .NET SDK or Mono, and neither was found\nhint: install "
            "dotnet-sdk-8.0, or run `sudo apt install mono-mcs libmono-system-numerics4.0-cil`"));
  }
  build_with_mono(job, {mcs->string()}, built);
}

}  // namespace upsolve::run
