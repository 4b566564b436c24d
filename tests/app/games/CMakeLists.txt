atelier_test(GamesTest atelier_ui)
