ood_module(view USES base harbor sim chart
    PACKAGES cairo cglm gl sdl2 openscenegraph-osgViewer
    LIBRARIES ${CMAKE_DL_LIBS})
