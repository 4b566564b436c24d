#pragma once

#include "core/rules/History.h"

#include <QJsonObject>

namespace atelier {

/// A game as it is kept between launches. The format is described in resources/docs/developers/formats.md.
struct SavedGame {
    History history;
    /// The win is announced once a game.
    bool winSeen = false;
    /// The coach has played in it.
    bool assisted = false;

    static SavedGame fresh(const Setup &setup);
    bool countsForBestScore() const { return !assisted && !history.setup().start; }

    QJsonObject toJson() const;
    /// Replays the moves; nothing if any field is wrong or they do not lead to the recorded board.
    static std::optional<SavedGame> fromJson(const QJsonObject &object);
};

} // namespace atelier
