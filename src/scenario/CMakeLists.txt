ood_module(scenario USES base harbor sim)
