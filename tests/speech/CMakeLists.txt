add_library(test_speaking STATIC speaking.c)
target_link_libraries(test_speaking PUBLIC test_support ood_speech)

ood_test(recognizer LIBRARIES test_speaking)
ood_test(listener LIBRARIES test_speaking SERIAL)
