ood_test(validate)
add_dependencies(test_validate ood)
