atelier_test(PlayTest atelier_ui)
