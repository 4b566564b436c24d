#pragma once

#include "core/lesson/exercises/Misconception.h"

namespace atelier {

/// The one source of exercises, for the screen and for paper. A seed always gives the same ones.
///
/// Level 1 asks for one step of a row, level 2 for a whole row or a turn, level 3 for a whole move.
class ExerciseGenerator {
    Q_DECLARE_TR_FUNCTIONS(ExerciseGenerator)

public:
    static constexpr int levelCount = 3;

    explicit ExerciseGenerator(Seed seed) : m_random(seed) {}

    Question next(int level);
    /// Another of the same kind as the level's last.
    Question again(int level);
    static QString instruction(const Question &question);

private:
    Question draw(Question::Kind kind);
    Row drawRow();

    Random m_random;
    std::array<int, levelCount> m_asked{};
    std::vector<Question> m_recent;
};

} // namespace atelier
