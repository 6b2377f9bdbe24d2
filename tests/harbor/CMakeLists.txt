ood_test(harbor USES harbor)
ood_test(tide USES harbor)
ood_test(harbor_files USES harbor)
