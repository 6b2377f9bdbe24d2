/* The types behind the handles of gfx.h. Only this folder's C++ files include this. */
#pragma once

#include <osg/Camera>
#include <osg/Depth>
#include <osg/Drawable>
#include <osg/GLExtensions>
#include <osg/Program>
#include <osg/Scissor>
#include <osg/Texture2D>

#include <map>
#include <string>
#include <vector>

#include "shim/gfx.h"

struct gfx_store {
    std::vector<osg::ref_ptr<osg::Referenced>> objects;

    template <typename Object> Object *make()
    {
        auto *object = new Object;
        objects.emplace_back(object);
        return object;
    }
};

template <typename Item>
void move_to_buffer(const osg::GLExtensions &api, GLenum target, GLuint buffer, std::vector<Item> &items)
{
    api.glBindBuffer(target, buffer);
    api.glBufferData(target, static_cast<GLsizeiptr>(items.size() * sizeof(Item)), items.data(),
                     GL_STATIC_DRAW_ARB);
    items = std::vector<Item>();
}

/* The vertices of one mesh or several. They move into the driver when they are first bound. */
struct VertexBuffer : osg::Referenced {
    gfx_layout layout;
    std::vector<std::byte> bytes;
    osg::BoundingBox box;
    osg::ref_ptr<const osg::GLExtensions> api; /* Once it has a buffer */
    GLuint buffer = 0;

    VertexBuffer(gfx_layout kind, const gfx_vertex *vertices, size_t count);
    ~VertexBuffer() override;

    /* Points attributes 0 to 4 at them. */
    void bind(const osg::GLExtensions &extensions);
};

/* It moves into the driver's buffers when it is first drawn. */
struct gfx_mesh : osg::Drawable {
    osg::ref_ptr<VertexBuffer> vertices;
    mutable std::vector<uint32_t> indices;
    mutable std::vector<uint16_t> short_indices; /* In their place, when they fit */
    mutable std::vector<gfx_copy> copies;
    mutable osg::ref_ptr<const osg::GLExtensions> api; /* Once it has buffers */
    mutable GLuint buffers[2] = {0, 0};
    GLenum mode = GL_TRIANGLES, index_type = GL_UNSIGNED_INT;
    GLsizei index_count = 0, copy_count = 0;

    ~gfx_mesh() override;
    void drawImplementation(osg::RenderInfo &info) const override;
};

/* What the meshes of one osg::State share. */
struct MeshContext : osg::Referenced {
    GLuint vertex_array = 0; /* One for each mesh would take megabytes */

    bool is_software = false; /* There is no GPU */

    /* A software renderer keeps some 600 bytes for each triangle until it has drawn it, and left alone it
     * draws none until a camera's last. So it is given them in batches. */
    size_t batch_triangles = 0;
    GLsync fence = nullptr; /* After the batch that is being drawn */

    explicit MeshContext(unsigned /*context*/)
    {
    }

    void add_to_batch(const osg::GLExtensions &api, size_t triangles);
};

struct gfx_texture : osg::Texture2D {
};

struct gfx_branch : osg::Group {
    std::vector<osg::BoundingBox> boxes; /* Of each child */
};

struct gfx_node : osg::Group {
    std::vector<osg::ref_ptr<osg::Uniform>> uniforms;
    size_t set_count = 0; /* How many of them this frame has set. The rest are from the last frame */
};

/* A camera's nodes that have one program. */
struct RetainedNodes {
    std::vector<osg::ref_ptr<gfx_node>> nodes;
    size_t used_count = 0; /* In this frame */
};

struct gfx_program : osg::Program {
    std::string error;
};

struct gfx_camera : osg::Camera {
    osg::ref_ptr<gfx_texture> target;
    osg::ref_ptr<gfx_node> root = new gfx_node;
    std::map<const gfx_program *, RetainedNodes> retained;
    osg::ref_ptr<osg::Scissor> scissor; /* For the nodes that are added next */
    bool has_float_depth = false;
    double near_depth = 0, far_depth = 1; /* Starting at 0 makes take_depth_range clear the first frame */
    osg::ref_ptr<osg::Depth> depth_with_writes, depth_without_writes;

    /* Before drawing: drops the nodes and the uniforms that this frame has not used. */
    void finish_nodes();

    /* After drawing: readies the nodes for the next frame. */
    void empty_nodes();
};
