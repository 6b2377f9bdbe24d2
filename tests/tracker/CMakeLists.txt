ood_test(fastrak USES tracker)
