#include <upsolve/upsolve.h>

#include <iostream>
#include <stdexcept>

int main() {
  try {
    std::cout << "boj-9655 with 5 stones: " << upsolve::solve("boj-9655", "5\n");

    const upsolve::GamePattern pattern = upsolve::game_pattern("kayles");
    if (pattern.certainty == upsolve::Certainty::proved) {
      std::cout << "Kayles has period " << pattern.period << " from " << pattern.preperiod << "\n";
    }
    const upsolve::GameResult result = upsolve::play_game("take 1,3,4", {"10^30"});
    if (result.move) std::cout << "from 10^30, move to " << result.move->to.at(0) << "\n";

    const auto format = upsolve::InputFormat::parse("n in 1..100\np[n] permutation\n");
    if (const auto fault = format.validate("3\n1 2 2\n")) {
      std::cout << "line " << fault->line << ": " << fault->message << "\n";
    }
    std::cout << format.generate(/*seed=*/7, /*size=*/10);
  } catch (const std::invalid_argument& error) {
    std::cerr << error.what() << "\n";
    return 2;
  }
}
