ood_test(review USES debrief)
foreach(name report research)
    ood_test(${name} USES base)
endforeach()
