#pragma once

#include "core/rules/Random.h"
#include "core/workshop/tasks/PageTrial.h"

namespace atelier::workshop {

/// The little page, running on a pupil's functions, bugs included. The missing ones are supplied.
class OwnPage {
public:
    struct State {
        PageState page{};
        /// What `grille` holds, unless that is no grid.
        std::optional<Board> board{};
        std::optional<Fault> fault{};
        QString output{};
    };
    /// Waits for the player's answer to the last of the page's questions.
    using Ask = std::function<bool(const PageState &)>;

    OwnPage(const Program &program, const Host &host, Seed seed, Ask ask);

    const Program &program() const { return m_runner.program(); }
    const Loaded &loaded() const { return m_runner.loaded(); }
    bool numbersByColumn() const { return m_byColumn; }
    /// Draws the grid that the file itself sets, or `otherwise` if that has no tile.
    State drawOwnGrid(const Board &otherwise);
    State draw(const Board &board) { return perform(drawTask().name, {.board = board}); }
    State restart() { return perform("commence_jeu", {}); }
    /// `key` is named as a browser names it.
    State press(const QString &key) { return perform("detection_touches", {.key = key, .keepsGrid = true}); }

private:
    State perform(const QString &function, Case given);

    Runner m_runner;
    bool m_byColumn;
    Random m_random;
    Ask m_ask;
    bool m_begun = false;
};

} // namespace atelier::workshop
