ood_module(orders USES base)
