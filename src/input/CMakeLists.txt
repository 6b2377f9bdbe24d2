ood_module(input USES base sim tracker view PACKAGES sdl2)
