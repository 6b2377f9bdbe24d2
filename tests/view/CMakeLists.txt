ood_test(aids_in_sight SOURCES lookout.c USES view)
ood_test(scene SOURCES lookout.c USES view)
ood_test(own_boat SOURCES lookout.c USES view)
