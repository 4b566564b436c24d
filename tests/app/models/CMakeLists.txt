atelier_test(ModelsTest atelier_ui)
