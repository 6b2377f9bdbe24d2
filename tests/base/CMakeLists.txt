ood_test(text USES base)
ood_test(geometry USES base)
