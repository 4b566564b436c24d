#pragma once

#include <cstdint>

namespace atelier {

/// A place in the lesson's algorithm, reported to an observer once its work is done. Comments give the numbers that
/// come with it.
enum class Point : std::uint8_t {
    Start,
    // deplace_tuiles
    TurnLoop, // t
    Turn,     // t
    RowLoop,  // i
    RowTake,
    Shift,
    Add,
    ShiftAgain,
    RowStore,
    BackLoop, // t
    TurnBack, // t
    // rotation_matrice
    RotateNew,
    RotateRows,    // x
    RotateColumns, // x, y
    RotateCopy,    // x, y
    RotateReturn,
    // decale_zeros
    ShiftLoop,   // n
    ShiftTest,   // n
    ShiftRemove, // n
    ShiftAppend, // n
    ShiftReturn,
    // addition
    AddLoop,  // n
    AddTest,  // n
    AddSum,   // n
    AddClear, // n
    AddReturn,
    // one whole turn of play
    MovedTest,
    Spawn,
    EndCheck,
    // place_tuile_aleatoire
    SpawnDraw,  // x, y
    SpawnTest,  // x, y
    SpawnPlace, // x, y
    // verifie_fin
    EndRowTest,     // x, y
    EndRowFound,    // x, y
    EndColumnTest,  // x, y
    EndColumnFound, // x, y
    EndZeroTest,    // x, y
    EndZeroFound,   // x, y
    EndDead,
};

inline constexpr int pointCount = static_cast<int>(Point::EndDead) + 1;

/// The observer of normal play: it compiles to nothing.
struct NoObserver {
    constexpr void operator()(Point, int = -1, int = -1) const {}
};

} // namespace atelier
