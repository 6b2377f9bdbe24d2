ood_module(audio USES base orders PACKAGES openal)
target_compile_definitions(ood_audio PRIVATE AL_ALEXT_PROTOTYPES)
