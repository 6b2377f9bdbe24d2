ood_module(input USES base sim view PACKAGES sdl2)
