ood_test(station_file USES base)
ood_test(doctor USES base)
ood_test(rail USES base LIBRARIES X11)
add_dependencies(test_rail serial_shim)
