foreach(name install random_runs)
    ood_test(${name} USES base)
endforeach()
