atelier_test(RulesTest atelier_rules)
