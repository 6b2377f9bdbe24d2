ood_test(harbor USES harbor)
