#pragma once

#include <string>
#include <vector>

#include "importers/build_context.h"
#include "importers/polygon_xml.h"
#include "problem/problem.h"

namespace upsolve::importers {

/// Adds the package's tests to `problem`. One that has no file is made by its generator, when its
/// turn comes. A note tells of those that cannot be had.
///
/// If `problem` has a validator, some of the tests' command lines also become its generators.
void add_polygon_tests(const PolygonPackage& package, BuildContext& context,
                       problem::Problem& problem);

/// What testlib's validators and checkers are told about a test of this group.
std::vector<std::string> arguments_of_group(const PolygonPackage& package,
                                            const std::string& group);

}  // namespace upsolve::importers
