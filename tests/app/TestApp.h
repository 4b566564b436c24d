#pragma once

#include "app/App.h"
#include "core/storage/BoardText.h"

#include <QTemporaryDir>

namespace atelier {

/// The program without its window, which can be launched again and again on one data folder.
class TestApp {
public:
    /// Each launch is made in the same place, so a reference to the Play of an earlier one still serves.
    Play &launch(LaunchOptions options = {})
    {
        m_app.reset();
        options.dataFolder = directory.path();
        return *m_app.emplace(options).play();
    }

    Play &launchOn(const QString &board, bool teach = false)
    {
        return launch({.wish = LaunchOptions::Wish::Example,
                       .setup = {.seed = 1, .start = BoardText::parse(board)},
                       .teach = teach});
    }

    App *operator->() { return &*m_app; }

    QTemporaryDir directory;

private:
    std::optional<App> m_app;
};

} // namespace atelier
