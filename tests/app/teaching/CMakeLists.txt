atelier_test(TeachingTest atelier_ui)
