/* The nodes that a camera draws. A frame has hundreds, with several uniforms each, and making them all afresh
 * takes a millisecond. So a camera retains each frame's nodes for the next. */
#include <osg/FrontFace>

#include <algorithm>

#include "shim/objects.h"

namespace
{

osg::StateAttribute::GLModeValue mode_value(bool enabled)
{
    return enabled ? osg::StateAttribute::ON : osg::StateAttribute::OFF;
}

void drop_unset_uniforms(gfx_node &node)
{
    for (size_t i = node.set_count; i < node.uniforms.size(); i++)
        node.getStateSet()->removeUniform(node.uniforms[i]);
    node.uniforms.resize(node.set_count);
}

/* A retained node keeps its program, its uniforms and its modes, but no mesh or texture. Removing a scissor
 * also removes its GL_SCISSOR_TEST mode. */
void empty(gfx_node &node)
{
    osg::StateSet &state = *node.getOrCreateStateSet();
    node.removeChildren(0, node.getNumChildren());
    node.set_count = 0;
    for (unsigned unit = 0; unit < state.getNumTextureAttributeLists(); unit++)
        state.removeTextureAttribute(unit, osg::StateAttribute::TEXTURE);
    for (auto entry = state.getAttributeList().begin(); entry != state.getAttributeList().end();) {
        const osg::StateAttribute::Type type = (entry++)->first.first;
        if (type != osg::StateAttribute::PROGRAM)
            state.removeAttribute(type);
    }
}

/* A node that had the same program most likely has the right uniforms. */
gfx_node *add_node(gfx_camera &camera, gfx_program *program)
{
    RetainedNodes &retained = camera.retained[program];
    if (retained.used_count == retained.nodes.size()) {
        retained.nodes.emplace_back(new gfx_node);
        retained.nodes.back()->getOrCreateStateSet()->setAttribute(program);
    }
    gfx_node *node = retained.nodes[retained.used_count++];
    camera.root->addChild(node);
    return node;
}

} // namespace

void gfx_camera::finish_nodes()
{
    drop_unset_uniforms(*root);
    for (auto &[program, kept] : retained) {
        kept.nodes.resize(kept.used_count);
        for (gfx_node *node : kept.nodes)
            drop_unset_uniforms(*node);
    }
}

void gfx_camera::empty_nodes()
{
    empty(*root);
    for (auto &[program, kept] : retained) {
        kept.used_count = 0;
        for (gfx_node *node : kept.nodes)
            empty(*node);
    }
}

gfx_node *gfx_camera_add(gfx_camera *camera, gfx_mesh *mesh, const gfx_material *material)
{
    gfx_node *node = add_node(*camera, material->program);
    if (mesh)
        node->addChild(mesh);
    osg::StateSet *state = node->getStateSet();
    for (unsigned unit = 0; unit < GFX_MATERIAL_TEXTURES; unit++)
        if (material->textures[unit])
            state->setTextureAttribute(unit, material->textures[unit]);
    state->setAttribute(material->depth == GFX_DEPTH_WRITE ? camera->depth_with_writes
                                                           : camera->depth_without_writes);
    state->setMode(GL_DEPTH_TEST, mode_value(material->depth != GFX_DEPTH_IGNORE));
    state->setMode(GL_BLEND, mode_value(material->blended));
    state->setMode(GL_CULL_FACE, mode_value(material->one_sided));
    if (camera->scissor)
        state->setAttributeAndModes(camera->scissor);
    return node;
}

void gfx_node_uniform(gfx_node *node, const char *name, const float *values, int count)
{
    static const osg::Uniform::Type vectors[] = {osg::Uniform::FLOAT, osg::Uniform::FLOAT_VEC2,
                                                 osg::Uniform::FLOAT_VEC3, osg::Uniform::FLOAT_VEC4};
    auto &uniforms = node->uniforms;
    auto found = std::find_if(uniforms.begin(), uniforms.end(),
                              [name](const osg::Uniform *uniform) { return uniform->getName() == name; });
    if (found == uniforms.end()) {
        found = uniforms.emplace(
            found, new osg::Uniform(count > 4 ? osg::Uniform::FLOAT_MAT4 : vectors[count - 1], name));
        node->getOrCreateStateSet()->addUniform(*found);
    }
    std::copy_n(values, count, (*found)->getFloatArray()->begin());
    (*found)->dirty();
    const auto first_unset = uniforms.begin() + static_cast<ptrdiff_t>(node->set_count);
    if (found >= first_unset) {
        std::iter_swap(found, first_unset);
        node->set_count++;
    }
}

void gfx_node_add(gfx_node *node, gfx_mesh *mesh)
{
    node->addChild(mesh);
}

void gfx_node_add_branch(gfx_node *node, gfx_branch *branch, gfx_patch_test is_hidden, const void *context)
{
    if (!is_hidden)
        node->addChild(branch);
    for (unsigned i = 0; is_hidden && i < branch->getNumChildren(); i++)
        if (!is_hidden(branch->boxes[i]._min.ptr(), branch->boxes[i]._max.ptr(), context))
            node->addChild(branch->getChild(i));
}

void gfx_node_texture(gfx_node *node, unsigned unit, gfx_texture *texture)
{
    node->getOrCreateStateSet()->setTextureAttribute(unit, texture);
}

void gfx_node_viewport(gfx_node *node, int x, int y, int width, int height)
{
    node->getOrCreateStateSet()->setAttribute(new osg::Viewport(x, y, width, height));
}

void gfx_node_mirror(gfx_node *node, bool one_sided)
{
    node->getOrCreateStateSet()->setMode(GL_CULL_FACE, mode_value(one_sided));
    node->getOrCreateStateSet()->setAttribute(new osg::FrontFace(osg::FrontFace::CLOCKWISE));
}
