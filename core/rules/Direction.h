#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace atelier {

/// Each value is the number of clockwise quarter turns that make the move a left move.
enum class Direction : std::uint8_t { Left, Down, Right, Up };

inline constexpr std::array allDirections{Direction::Left, Direction::Down, Direction::Right, Direction::Up};

constexpr int quarterTurns(Direction direction)
{
    return static_cast<int>(direction);
}

/// The name used by commands and JSON, never translated.
constexpr const char *nameOf(Direction direction)
{
    return std::array{"left", "down", "right", "up"}[quarterTurns(direction)];
}

constexpr char letterOf(Direction direction)
{
    return "LDRU"[quarterTurns(direction)];
}

constexpr std::optional<Direction> directionFromName(std::string_view name)
{
    for (const Direction direction : allDirections) {
        if (name == nameOf(direction))
            return direction;
    }
    return std::nullopt;
}

constexpr std::optional<Direction> directionFromLetter(char16_t letter)
{
    for (const Direction direction : allDirections) {
        if (letter == static_cast<char16_t>(letterOf(direction)))
            return direction;
    }
    return std::nullopt;
}

} // namespace atelier
