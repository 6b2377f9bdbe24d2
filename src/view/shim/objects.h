/* What the shim's handles are. For its own C++ files only. */
#pragma once

#include <osg/Camera>

#include <osg/Geometry>
#include <osg/Program>
#include <osg/Texture2D>

#include <string>
#include <vector>

#include "shim/gfx.h"

struct gfx_store {
    std::vector<osg::ref_ptr<osg::Referenced>> objects;
    bool lasts_one_frame = false;

    template <typename Object> Object *make()
    {
        auto *object = new Object;
        objects.emplace_back(object);
        return object;
    }
};

struct gfx_mesh : osg::Geometry {
};

struct gfx_texture : osg::Texture2D {
};

struct gfx_node : osg::Group {
};

struct gfx_program : osg::Program {
    std::string error;
};

struct gfx_camera : osg::Camera {
    osg::ref_ptr<gfx_texture> target;
    osg::ref_ptr<gfx_node> root;
};
