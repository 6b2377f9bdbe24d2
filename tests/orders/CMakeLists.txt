ood_test(phrasebook USES orders)
ood_test(grammar USES orders)
