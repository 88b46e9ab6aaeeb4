#pragma once

#include <cstddef>
#include <functional>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>

#include "run/build/source_file.h"
#include "run/languages/chance.h"
#include "run/languages/tokens.h"

// What the languages share whose signs of chance are all in their source.

namespace upsolve::run {

/// The name of the sign of chance at a position, or nothing.
using SignReader = std::function<std::string(const Tokens& tokens, std::size_t at)>;

/// The first sign that `sign_at` finds, or that every language has, such as "/dev/urandom".
Chance first_sign(std::span<const SourceFile> sources, Syntax syntax, const SignReader& sign_at);

/// One thread is the usual way to get a large stack. Two may run in either order. True if `start`,
/// which starts a thread, is at `at`, and is not the first, is inside a loop, or leaves the code
/// after it running too.
bool starts_another_thread(const Tokens& tokens, std::size_t at,
                           std::initializer_list<std::string_view> start);

/// The signs that Java's library has, for every language on the JVM.
std::string sign_in_java_library(const Tokens& tokens, std::size_t at);

}  // namespace upsolve::run
