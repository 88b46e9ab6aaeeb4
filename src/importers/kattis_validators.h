#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "importers/build_context.h"
#include "importers/kattis_data.h"
#include "importers/kattis_programs.h"
#include "importers/test_groups.h"
#include "problem/compare.h"
#include "problem/parts.h"

namespace upsolve::importers {

/// What the default output validator does with `flags`. Throws an Error that names `package` for a
/// flag that it does not have.
problem::Comparison default_validation(const Flags& flags, const std::string& package);

/// The default output validator, for a package whose groups give it different flags.
std::shared_ptr<problem::Checker> kattis_default_checker(TestGroups groups, std::string package);

/// Custom output validators, all of which must accept: exit 42 accepts, 43 rejects, and anything
/// else is the validator's own failure. They get the flags of an input's group.
std::shared_ptr<problem::Checker> kattis_checker(std::vector<PackageProgram> validators,
                                                 TestGroups groups, BuildContext& context);

/// The output validator of an interactive problem. Its flags and exit codes are as above.
std::shared_ptr<problem::Interactor> kattis_interactor(PackageProgram validator, TestGroups groups,
                                                       BuildContext& context);

/// An input is legal if it fits one of `groups`: every validator must exit with 42 under
/// that group's arguments.
std::shared_ptr<problem::Validator> kattis_validator(std::vector<PackageProgram> validators,
                                                     std::vector<InputFlags> groups,
                                                     BuildContext& context);

/// A script that lacks a module, or is in another Python, fails just as if it rejected an input. So
/// it is tried on the first and the last of `tests`, and only the choice that accepts one is kept.
/// If none does, this returns the cause. A program that needs a compiler is not tried.
std::optional<Message> try_input_validator(PackageProgram& validator,
                                           const std::vector<KattisCase>& tests,
                                           BuildContext& context);

}  // namespace upsolve::importers
