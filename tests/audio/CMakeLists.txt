ood_test(audio USES audio)
