atelier_feature(atelier_games
    SOURCES Bookmarks.cpp CurveChart.cpp GameLibrary.cpp GameList.cpp GameReview.cpp MoveView.cpp ScoreChart.cpp
        Statistics.cpp
    USES atelier_play
)
