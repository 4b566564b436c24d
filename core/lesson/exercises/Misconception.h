#pragma once

#include "core/mistakes/Mistake.h"
#include "core/rules/Trace.h"

#include <QCoreApplication>

namespace atelier {

/// Something that a pupil is asked to work out.
struct Question {
    enum Kind { Shift, Add, WholeRow, Turn, WholeMove };

    Kind kind = Shift;
    /// One row, or a whole grid for Turn and WholeMove.
    std::vector<Row> given;
    Direction direction = Direction::Left;

    /// Worked out by the rules' own code.
    std::vector<Row> answer() const;
    /// The question that asks for a step of a move; none for the new tile and the end check.
    static std::optional<Question> forStep(const Trace &trace, int step);

    bool operator==(const Question &) const = default;
};

/// Recognises a wrong answer by working the question out the way a pupil with each misconception would.
class Misconceptions {
    Q_DECLARE_TR_FUNCTIONS(Misconceptions)

public:
    /// Nothing for a right answer, or for a wrong one that matches no known reasoning.
    static std::optional<Misconception> find(const Question &question, const std::vector<Row> &answer);
    /// The misconceptions that would give a wrong answer, which is what makes a question worth asking.
    static QList<Misconception> revealedBy(const Question &question);
    static QString explain(Misconception misconception);
};

} // namespace atelier
