#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace atelier {

enum class Odds : std::uint8_t { Lesson, Classic };

/// The length of the lesson's list `choix`, which holds 2s and then a single 4.
constexpr int choiceCount(Odds odds)
{
    return odds == Odds::Lesson ? 5 : 10;
}

/// The name used by commands and files, never translated.
constexpr const char *nameOf(Odds odds)
{
    return odds == Odds::Lesson ? "lesson" : "classic";
}

constexpr std::optional<Odds> oddsFromName(std::string_view name)
{
    for (const Odds odds : {Odds::Lesson, Odds::Classic}) {
        if (name == nameOf(odds))
            return odds;
    }
    return std::nullopt;
}

} // namespace atelier
