#pragma once

#include <filesystem>

namespace upsolve::listen {

/// Stores each problem that arrives on `port` of the loopback address under `root`, and reports it
/// on standard output, until the process is ended. Port 0 takes any free one. Throws an Error if
/// it cannot listen.
void serve(int port, const std::filesystem::path& root);

}  // namespace upsolve::listen
