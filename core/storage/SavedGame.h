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
    /// The coach has shown a move in it, by a hint or a review.
    bool hinted = false;
    /// It goes on from a game that came in a file, which may be someone else's.
    bool imported = false;
    /// When the last move was made, in milliseconds after 1970; 0 if that is not known.
    qint64 played = 0;

    static SavedGame fresh(const Setup &setup);
    bool countsForBestScore() const { return !assisted && !imported && !history.setup().start; }
    /// The game as it was after that many moves, with none to redo.
    SavedGame upTo(int moves) const;

    QJsonObject toJson() const;
    /// Replays the moves; nothing if any field is wrong or they do not lead to the recorded board.
    static std::optional<SavedGame> fromJson(const QJsonObject &object);
};

} // namespace atelier
