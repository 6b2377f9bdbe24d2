#include <osg/BlendFunc>
#include <osg/GLExtensions>
#include <osg/GLObjects>
#include <osg/LineWidth>
#include <osg/PointSprite>
#include <osgViewer/Viewer>

#include "shim/objects.h"

struct gfx {
    osg::ref_ptr<osgViewer::Viewer> viewer = new osgViewer::Viewer;
    osg::ref_ptr<osgViewer::GraphicsWindowEmbedded> window;
    osg::ref_ptr<gfx_camera> screen = new gfx_camera;
    std::vector<gfx_camera *> cameras_in_use;
    gfx_store scratch;
};

namespace
{

/* The library's messages are dropped, because each failure is reported in one line by the caller. */
struct Silence : osg::NotifyHandler {
    void notify(osg::NotifySeverity /*severity*/, const char * /*message*/) override
    {
    }
};

/* The library would delete them after drawing, and so hold the old and the new at once. */
struct DeleteUnused : osg::Camera::DrawCallback {
    void operator()(osg::RenderInfo &info) const override
    {
        osg::flushAllDeletedGLObjects(info.getContextID());
    }
};

struct Flush : osg::Drawable {
    Flush()
    {
        setSupportsDisplayList(false);
        setCullingActive(false);
    }

    void drawImplementation(osg::RenderInfo &info) const override
    {
        if (info.getState()->get<MeshContext>()->is_software)
            glFlush();
    }
};

constexpr unsigned MULTISAMPLES = 4;
constexpr double DEPTH_RANGE_RATIO = 16, LEAST_DEPTH = 0x1p-60;

/* Shaders are given their matrices, and the caller sorts. Only branches are culled. */
void prepare_camera(gfx_camera &camera)
{
    camera.setReferenceFrame(osg::Transform::ABSOLUTE_RF);
    camera.setComputeNearFarMode(osg::CullSettings::DO_NOT_COMPUTE_NEAR_FAR);
    camera.setCullingMode(osg::CullSettings::VIEW_FRUSTUM_SIDES_CULLING |
                          osg::CullSettings::FAR_PLANE_CULLING);
    camera.setClearColor(osg::Vec4(0, 0, 0, 0));
    camera.setClearMask(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    camera.root->getOrCreateStateSet()->setRenderBinDetails(1, "TraversalOrderBin");
    osg::StateSet *state = camera.getOrCreateStateSet();
    state->clear();
    state->setMode(GL_VERTEX_PROGRAM_POINT_SIZE, osg::StateAttribute::ON);
    state->setMode(GL_POINT_SPRITE_ARB, osg::StateAttribute::ON);
    state->setAttribute(new osg::BlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA));
    state->setAttribute(new osg::LineWidth(2));
    for (int unit = 0; unit < GFX_TEXTURE_UNITS; unit++)
        state->addUniform(new osg::Uniform(("u_texture" + std::to_string(unit)).c_str(), unit));
}

void start_camera(gfx &graphics, gfx_camera &camera)
{
    camera.scissor = nullptr;
    camera.depth_with_writes = new osg::Depth(osg::Depth::LEQUAL, camera.near_depth, camera.far_depth, true);
    camera.depth_without_writes =
        new osg::Depth(osg::Depth::LEQUAL, camera.near_depth, camera.far_depth, false);
    camera.addChild(camera.root);
    graphics.cameras_in_use.push_back(&camera);
}

/* Clearing the depth buffer costs a software renderer a millisecond. So each picture takes a range of depths
 * that is nearer than all of the last one's, and the buffer is cleared only when the ranges run out. A float
 * has the same relative precision in every range, so the picture is the same in each. */
void take_depth_range(gfx_camera &camera)
{
    const bool starts_over = camera.near_depth < LEAST_DEPTH;
    camera.setClearMask(starts_over ? GL_DEPTH_BUFFER_BIT : 0);
    camera.far_depth = starts_over ? 1 : camera.near_depth;
    camera.near_depth = camera.far_depth / DEPTH_RANGE_RATIO;
}

void attach_shadow_map(gfx_camera &camera)
{
    camera.target->setInternalFormat(GL_DEPTH_COMPONENT24);
    camera.target->setSourceFormat(GL_DEPTH_COMPONENT);
    camera.target->setSourceType(GL_UNSIGNED_INT);
    camera.target->setShadowComparison(true);
    camera.attach(osg::Camera::DEPTH_BUFFER, camera.target);
    camera.setClearMask(GL_DEPTH_BUFFER_BIT);
    camera.setDrawBuffer(GL_NONE);
    camera.setReadBuffer(GL_NONE);
}

} // namespace

gfx *gfx_open(bool has_gpu)
{
    static const osg::ref_ptr<Silence> silence = new Silence;
    osg::setNotifyHandler(silence);
    auto *graphics = new gfx;
    osgViewer::Viewer &viewer = *graphics->viewer;
    viewer.setUseConfigureAffinity(false); /* Otherwise realize() pins this thread to one processor */
    viewer.setLightingMode(osg::View::NO_LIGHT);
    viewer.setCamera(graphics->screen);
    graphics->window = viewer.setUpViewerAsEmbeddedInWindow(0, 0, 1, 1);
    prepare_camera(*graphics->screen);
    graphics->screen->setInitialDrawCallback(new DeleteUnused);
    viewer.realize();
    osg::State *state = graphics->window->getState();
    state->setCheckForGLErrors(osg::State::NEVER_CHECK_GL_ERRORS);
    state->initializeExtensionProcs();
    /* Mesa hands out this entry point without the extension, and multisampled targets then fail. */
    state->get<osg::GLExtensions>()->glRenderbufferStorageMultisampleCoverageNV = nullptr;
    /* Immutable storage would leave the driver no choice of channel order; see gfx_camera_new. */
    state->get<osg::GLExtensions>()->isTextureStorageEnabled = false;
    state->get<MeshContext>()->is_software = !has_gpu;
    return graphics;
}

void gfx_close(gfx *gfx)
{
    delete gfx;
}

void gfx_release_compiler(void)
{
    void(GL_APIENTRY * release)() = nullptr;
    if (osg::setGLExtensionFuncPtr(release, "glReleaseShaderCompiler"))
        release();
}

gfx_store *gfx_scratch(gfx *gfx)
{
    return &gfx->scratch;
}

const char *gfx_program_compile(gfx *gfx, gfx_program *program)
{
    osg::State &state = *gfx->window->getState();
    program->compileGLObjects(state);
    osg::Program::PerContextProgram *compiled = program->getPCP(state);
    if (compiled->isLinked())
        return nullptr;
    compiled->getInfoLog(program->error);
    for (unsigned i = 0; i < program->getNumShaders(); i++) {
        std::string log;
        if (program->getShader(i)->getPCS(state)->getInfoLog(log) && !log.empty())
            program->error = log;
    }
    return program->error.c_str();
}

gfx_camera *gfx_camera_new(gfx_store *store, int width, int height, gfx_target_kind kind)
{
    auto *camera = store->make<gfx_camera>();
    prepare_camera(*camera);
    camera->target = new gfx_texture;
    camera->target->setTextureSize(width, height);
    camera->target->setInternalFormat(GL_RGBA);
    /* This is the only channel order that llvmpipe copies quickly. */
    camera->target->setSourceFormat(GL_BGRA);
    camera->target->setSourceType(GL_UNSIGNED_BYTE);
    camera->target->setResizeNonPowerOfTwoHint(false);
    const auto filter = kind == GFX_TARGET_FLAT ? osg::Texture::NEAREST : osg::Texture::LINEAR;
    camera->target->setFilter(osg::Texture::MIN_FILTER, filter);
    camera->target->setFilter(osg::Texture::MAG_FILTER, filter);
    camera->target->setWrap(osg::Texture::WRAP_S, osg::Texture::CLAMP_TO_EDGE);
    camera->target->setWrap(osg::Texture::WRAP_T, osg::Texture::CLAMP_TO_EDGE);
    camera->setViewport(0, 0, width, height);
    camera->setRenderTargetImplementation(osg::Camera::FRAME_BUFFER_OBJECT);
    camera->setImplicitBufferAttachmentMask(0, 0);
    if (kind == GFX_TARGET_SHADOW) {
        attach_shadow_map(*camera);
        return camera;
    }
    const unsigned sample_count = kind == GFX_TARGET_MULTISAMPLED ? MULTISAMPLES : 0;
    camera->attach(osg::Camera::COLOR_BUFFER, camera->target, 0, 0, false, sample_count, sample_count);
    if (kind == GFX_TARGET_COARSE || kind == GFX_TARGET_FLAT)
        camera->setClearMask(0);
    else
        camera->attach(osg::Camera::DEPTH_BUFFER,
                       kind == GFX_TARGET_SHALLOW ? GL_DEPTH_COMPONENT16 : GL_DEPTH_COMPONENT24);
    return camera;
}

void gfx_camera_widen(gfx_camera *camera)
{
    camera->target->setInternalFormat(GL_RGBA16);
    camera->target->setSourceType(GL_UNSIGNED_SHORT);
    camera->getBufferAttachmentMap()[osg::Camera::COLOR_BUFFER]._internalFormat = GL_RGBA16;
}

gfx_camera *gfx_camera_new_over(gfx_store *store, gfx_camera *flat)
{
    gfx_camera *camera = gfx_camera_new(store, flat->target->getTextureWidth(),
                                        flat->target->getTextureHeight(), GFX_TARGET_DEEP);
    camera->target = flat->target;
    camera->attach(osg::Camera::COLOR_BUFFER, camera->target);
    camera->attach(osg::Camera::DEPTH_BUFFER, GL_DEPTH_COMPONENT32F);
    camera->setClearMask(GL_DEPTH_BUFFER_BIT);
    camera->has_float_depth = true;
    return camera;
}

gfx_texture *gfx_camera_texture(gfx_camera *camera)
{
    return camera->target;
}

gfx_camera *gfx_begin(gfx *gfx, int width, int height)
{
    gfx->screen->setViewport(0, 0, width, height);
    gfx->screen->setClearMask(GL_COLOR_BUFFER_BIT);
    start_camera(*gfx, *gfx->screen);
    return gfx->screen;
}

void gfx_use_camera(gfx *gfx, gfx_camera *camera, int order)
{
    camera->setRenderOrder(osg::Camera::PRE_RENDER, order);
    gfx->screen->addChild(camera);
    if (camera->has_float_depth && gfx->window->getState()->get<MeshContext>()->is_software)
        take_depth_range(*camera);
    start_camera(*gfx, *camera);
}

void gfx_camera_aim(gfx_camera *camera, const gfx_sight *sight)
{
    camera->setViewMatrix(osg::Matrix::translate(-sight->eye[0], -sight->eye[1], -sight->eye[2]));
    camera->setProjectionMatrix(osg::Matrix(sight->projection));
    camera->setLODScale(sight->pixel_m);
}

void gfx_end(gfx *gfx)
{
    for (gfx_camera *camera : gfx->cameras_in_use)
        camera->finish_nodes();

    gfx->viewer->advance();
    gfx->viewer->renderingTraversals();
    gfx->window->getState()->get<osg::GLExtensions>()->glBindVertexArray(0);
    for (gfx_camera *camera : gfx->cameras_in_use) {
        camera->removeChildren(0, camera->getNumChildren());
        camera->empty_nodes();
    }
    gfx->cameras_in_use.clear();
    gfx->scratch.objects.clear();
}

gfx_node *gfx_camera_root(gfx_camera *camera)
{
    return camera->root;
}

void gfx_camera_confine(gfx_camera *camera, int x, int y, int width, int height)
{
    const osg::Viewport &whole = *camera->getViewport();
    const bool holds_all = x <= 0 && y <= 0 && x + width >= whole.width() && y + height >= whole.height();
    camera->scissor = holds_all ? nullptr : new osg::Scissor(x, y, width, height);
}

void gfx_camera_flush(gfx_camera *camera)
{
    camera->root->addChild(new Flush);
}

void gfx_camera_skip_clearing(gfx_camera *camera)
{
    if (!camera->target)
        camera->setClearMask(0);
}

unsigned gfx_texture_name(gfx *gfx, gfx_texture *texture)
{
    const auto *object = texture->getTextureObject(gfx->window->getState()->getContextID());
    return object ? object->id() : 0;
}

void gfx_texture_upload(gfx *gfx, gfx_texture *texture)
{
    osg::State &state = *gfx->window->getState();
    state.setActiveTextureUnit(0);
    texture->apply(state);
    state.haveAppliedTextureAttribute(0, texture);
}

void gfx_texture_patch(gfx *gfx, gfx_texture *texture, const gfx_image *image, int x, int y, int width,
                       int height)
{
    gfx_texture_upload(gfx, texture);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, image->width);
    glTexSubImage2D(GL_TEXTURE_2D, 0, x, y, width, height, GL_BGRA, GL_UNSIGNED_BYTE,
                    image->pixels + static_cast<ptrdiff_t>(y) * image->width + x);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
}

unsigned gfx_program_name(gfx *gfx, gfx_program *program)
{
    osg::State &state = *gfx->window->getState();
    program->compileGLObjects(state);
    return program->getPCP(state)->getHandle();
}
