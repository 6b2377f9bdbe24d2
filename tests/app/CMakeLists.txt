foreach(name run options run_file replay)
    ood_test(${name} USES base)
endforeach()
ood_test(window LIBRARIES test_speaking SERIAL)
