ood_test(harbor USES harbor)
ood_test(tide USES harbor)
