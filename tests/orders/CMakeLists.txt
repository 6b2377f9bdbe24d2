ood_test(phrasebook USES orders)
