#pragma once

#include <QCoreApplication>

#include <cstdint>

namespace atelier {

/// A mistake that learners are known to make.
struct Mistake {
    /// Stable: scripts rely on it.
    const char *id;
    /// Says what the code does, never how to mend it. Untranslated.
    const char *sentence;

    QString description() const { return QCoreApplication::translate("Mistake", sentence); }
};

/// A way of thinking that gives a wrong answer when a move is worked out by hand.
enum class Misconception : std::uint8_t {
    MergedTwice,
    WrongEnd,
    SkippedShift,
    TurnedWrongWay,
    Mirrored,
    WentAhead,
    WrongSide
};

} // namespace atelier
