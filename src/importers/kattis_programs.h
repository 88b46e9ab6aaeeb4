#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/message.h"
#include "importers/build_context.h"
#include "importers/kattis_constants.h"
#include "importers/yaml_file.h"

namespace upsolve::importers {

/// A validator or a submission: one file, or one folder.
struct PackageProgram {
  /// The ways to run it, likeliest first. There are several if its Python may be 2 or 3.
  std::vector<run::ProgramSpec> choices;
  /// The file or folder. If it had constants to fill in, or a build script, this is a copy.
  std::filesystem::path path;
  /// The copy lasts as long as this does.
  std::shared_ptr<const void> hold;
};

struct PackagePrograms {
  std::vector<PackageProgram> usable;
  std::vector<Message> obstacles;  ///< For each of the others, why it cannot be run.
  std::size_t grammars = 0;        ///< How many of those are in Checktestdata or VIVA.
};

/// Finds the programs of one package.
class PackageProgramFinder {
 public:
  /// `legacy` is true for the format's first version, whose Python was once Python 2.
  PackageProgramFinder(std::filesystem::path package, const KattisConstants& constants, bool legacy,
                       BuildContext& context);

  /// Ids of the languages that have files in include/.
  const std::vector<std::string>& languages_with_includes() const { return with_includes_; }

  /// True for a folder, and for a file whose name tells a language.
  bool is_program(const std::filesystem::path& path) const;

  /// Without those that a mark in their source expects to fail.
  PackagePrograms accepted_submissions();
  PackagePrograms submission_at(const std::filesystem::path& path);
  /// Each entry of `folder` is one validator.
  PackagePrograms validators_in(const std::filesystem::path& folder);
  PackagePrograms validator_at(const std::filesystem::path& path);

 private:
  enum class Kind { submission, validator };

  void add(const std::filesystem::path& path, Kind kind, PackagePrograms& to);
  PackageProgram with_constants(const std::filesystem::path& path);
  PackageProgram built_by_script(const PackageProgram& source, const std::string& name);
  /// What submissions.yaml states under `key` for the submission at `path`. Empty if nothing.
  std::string stated_for(const std::filesystem::path& path, const std::string& key) const;
  /// `copy` is where the submission at `path` is read.
  std::vector<run::ProgramSpec> submission_choices(const std::filesystem::path& path,
                                                   const std::filesystem::path& copy);
  std::vector<run::ProgramSpec> validator_choices(const std::filesystem::path& path);

  std::filesystem::path package_;
  const KattisConstants& constants_;
  bool legacy_;
  BuildContext& context_;
  YamlMap stated_;
  std::vector<std::string> with_includes_;
};

/// The entries of `folder`, without headers, notes and what Python leaves behind.
std::vector<std::filesystem::path> program_entries(const std::filesystem::path& folder);

/// The files of the program at `path`, with those in its subfolders.
std::vector<std::filesystem::path> files_of_program(const std::filesystem::path& path);

/// The list after DOMjudge's mark in a comment, as in "@EXPECTED_RESULTS@: CORRECT, TIMELIMIT". It
/// is in lower case, with spaces for the commas.
std::optional<std::string> marked_verdicts(const std::filesystem::path& program);

}  // namespace upsolve::importers
