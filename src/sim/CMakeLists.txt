ood_module(sim USES base harbor orders)
