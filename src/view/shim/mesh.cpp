/* A drawable of its own, since osg::Geometry lays its arrays out differently for meshes of different sizes,
 * and llvmpipe compiles a vertex shader again for each layout. */
#include <osg/LOD>
#include <osg/RenderInfo>

#include <algorithm>

#include "shim/objects.h"

namespace
{

constexpr GLenum MODES[] = {GL_TRIANGLES, GL_LINES, GL_POINTS}; /* In the order of gfx_primitive */
constexpr GLuint FIRST_COPY_ATTRIBUTE = 5;
constexpr size_t BATCH_TRIANGLES = 2000;
constexpr GLuint64 LONGEST_BATCH_NS = 1000000000;

void move_into_driver(const gfx_mesh &mesh, const osg::GLExtensions &api)
{
    mesh.api = &api;
    api.glGenBuffers(mesh.copy_count > 0 ? 2 : 1, mesh.buffers);
    if (mesh.index_type == GL_UNSIGNED_SHORT)
        move_to_buffer(api, GL_ELEMENT_ARRAY_BUFFER_ARB, mesh.buffers[0], mesh.short_indices);
    else
        move_to_buffer(api, GL_ELEMENT_ARRAY_BUFFER_ARB, mesh.buffers[0], mesh.indices);
    if (mesh.copy_count > 0)
        move_to_buffer(api, GL_ARRAY_BUFFER_ARB, mesh.buffers[1], mesh.copies);
}

void draw_copies(const gfx_mesh &mesh, osg::State &state)
{
    const osg::GLExtensions &api = *mesh.api;
    api.glBindBuffer(GL_ARRAY_BUFFER_ARB, mesh.buffers[1]);
    for (GLuint i = 0; i < 2; i++) {
        api.glEnableVertexAttribArray(FIRST_COPY_ATTRIBUTE + i);
        /* NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset in a buffer as a pointer. */
        const auto *start = reinterpret_cast<const void *>(i * offsetof(gfx_copy, look));
        api.glVertexAttribPointer(FIRST_COPY_ATTRIBUTE + i, 4, GL_FLOAT, GL_FALSE, sizeof(gfx_copy), start);
        api.glVertexAttribDivisor(FIRST_COPY_ATTRIBUTE + i, 1);
    }
    state.glDrawElementsInstanced(mesh.mode, mesh.index_count, mesh.index_type, nullptr, mesh.copy_count);
    for (GLuint i = 0; i < 2; i++)
        api.glDisableVertexAttribArray(FIRST_COPY_ATTRIBUTE + i);
}

void expand_box(osg::BoundingBox &box, const gfx_mesh &mesh)
{
    for (const gfx_copy &copy : mesh.copies)
        box.expandBy(copy.place[0], copy.place[1], copy.place[2]);
    if (mesh.copies.empty())
        box.expandBy(mesh.vertices->box);
}

gfx_mesh *make_mesh(gfx_store &store, gfx_primitive primitive, VertexBuffer *vertices,
                    const uint32_t *indices, size_t index_count)
{
    auto *mesh = store.make<gfx_mesh>();
    mesh->setSupportsDisplayList(false);
    mesh->setCullingActive(false);
    mesh->vertices = vertices;
    if (std::all_of(indices, indices + index_count, [](uint32_t index) { return index <= UINT16_MAX; })) {
        mesh->short_indices.assign(indices, indices + index_count);
        mesh->index_type = GL_UNSIGNED_SHORT;
    } else {
        mesh->indices.assign(indices, indices + index_count);
    }
    mesh->index_count = static_cast<GLsizei>(index_count);
    mesh->mode = MODES[primitive];
    return mesh;
}

} // namespace

/* It waits for the batch before this one, so that the renderer's threads are never idle. */
void MeshContext::add_to_batch(const osg::GLExtensions &api, size_t triangles)
{
    batch_triangles += triangles;
    if (!is_software || batch_triangles < BATCH_TRIANGLES)
        return;
    GLsync earlier = fence;
    batch_triangles = 0;
    fence = api.glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
    glFlush();
    if (earlier) {
        api.glClientWaitSync(earlier, 0, LONGEST_BATCH_NS);
        api.glDeleteSync(earlier);
    }
}

gfx_mesh::~gfx_mesh()
{
    if (api)
        api->glDeleteBuffers(copy_count > 0 ? 2 : 1, buffers);
}

void gfx_mesh::drawImplementation(osg::RenderInfo &info) const
{
    if (index_count == 0)
        return;
    osg::State &state = *info.getState();
    const osg::GLExtensions &extensions = *state.get<osg::GLExtensions>();
    MeshContext &context = *state.get<MeshContext>();
    if (context.vertex_array == 0)
        extensions.glGenVertexArrays(1, &context.vertex_array);
    extensions.glBindVertexArray(context.vertex_array);
    if (!api)
        move_into_driver(*this, extensions);
    vertices->bind(extensions);
    extensions.glBindBuffer(GL_ELEMENT_ARRAY_BUFFER_ARB, buffers[0]);
    if (copy_count > 0)
        draw_copies(*this, state);
    else
        glDrawElements(mode, index_count, index_type, nullptr);
    context.add_to_batch(extensions, static_cast<size_t>(mode == GL_POINTS ? index_count : index_count / 3) *
                                         static_cast<size_t>(std::max(copy_count, 1)));
}

gfx_mesh *gfx_mesh_new(gfx_store *store, gfx_primitive primitive, gfx_layout layout,
                       const gfx_vertex *vertices, size_t vertex_count, const uint32_t *indices,
                       size_t index_count)
{
    return make_mesh(*store, primitive, new VertexBuffer(layout, vertices, vertex_count), indices,
                     index_count);
}

gfx_mesh *gfx_mesh_share(gfx_store *store, gfx_primitive primitive, const gfx_mesh *other,
                         const uint32_t *indices, size_t index_count)
{
    return make_mesh(*store, primitive, other->vertices, indices, index_count);
}

void gfx_mesh_instance(gfx_mesh *mesh, const gfx_copy *copies, size_t count)
{
    mesh->copies.assign(copies, copies + count);
    mesh->copy_count = static_cast<GLsizei>(count);
    if (count == 0)
        mesh->index_count = 0;
}

gfx_branch *gfx_branch_new(gfx_store *store)
{
    return store->make<gfx_branch>();
}

void gfx_branch_add(gfx_branch *branch, const gfx_level *levels, size_t count, float margin_m)
{
    const osg::ref_ptr<osg::LOD> patch = new osg::LOD;
    osg::BoundingBox box;
    for (size_t i = 0; i < count; i++) {
        expand_box(box, *levels[i].mesh);
        levels[i].mesh->setCullingActive(true);
        patch->addChild(levels[i].mesh, i == 0 ? 0.0F : levels[i - 1].max_pixel_m, levels[i].max_pixel_m);
    }
    if (!box.valid())
        return;
    patch->setCenter(box.center());
    patch->setRadius(box.radius() + margin_m);
    branch->addChild(patch);
    /* Copies reach from their places. */
    const float reach_m = levels[0].mesh->copy_count > 0 ? margin_m : 0;
    const osg::Vec3 reach(reach_m, reach_m, reach_m);
    branch->boxes.emplace_back(box._min - reach, box._max + reach);
}
