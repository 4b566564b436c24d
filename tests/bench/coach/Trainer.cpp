// Learns the strong coach's weights, and writes them for core/coach/learnt-weights.bin after each round.

#include "core/coach/LearntWeights.h"
#include "tests/bench/coach/Learner.h"

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <fstream>
#include <memory>
#include <numeric>

using namespace atelier::coach;

namespace {

constexpr std::int64_t movesOfARound = 20'000'000;

bool write(const Learner &learner, const char *path)
{
    std::ofstream file(path, std::ios::binary);
    for (int index = 0; index < patterns::weightCount; ++index)
        file.put(static_cast<char>(std::clamp(std::lround(learner.weight(index) * weightUnits), -128L, 127L)));
    return file.flush().good();
}

} // namespace

int main(int argc, char **argv)
{
    if (argc < 4 || argc % 2 != 0) {
        std::fputs("Usage: coach-trainer OUTPUT ROUNDS RATE [ROUNDS RATE…]\n", stderr);
        return 2;
    }
    const auto learner = std::make_unique<Learner>();
    for (int word = 2; word < argc; word += 2) {
        for (long rounds = std::strtol(argv[word], nullptr, 10); rounds > 0; --rounds) {
            const Learner::Survival survival = learner->learn(movesOfARound, std::strtof(argv[word + 1], nullptr));
            std::printf("Rate %s. With no search, games reach", argv[word + 1]);
            for (int stages = Learner::stageCount / 8; stages <= Learner::stageCount; stages *= 2) {
                const double share =
                    std::accumulate(survival.begin(), survival.begin() + stages, 1.0, std::multiplies());
                std::printf(" %d: %.1f%%", stages * Learner::stageSum, 100 * share);
            }
            std::printf("\n");
            std::fflush(stdout);
            if (!write(*learner, argv[1])) {
                std::perror(argv[1]);
                return 1;
            }
        }
    }
}
