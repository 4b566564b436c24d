atelier_test(ShellTest atelier_ui)
