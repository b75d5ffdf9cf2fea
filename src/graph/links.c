#include "graph/links.h"

#include "base/path.h"
#include "base/text.h"

static void add_link(Links *links, Link link)
{
    link.target = resolve_object(&links->from, link.names, link.name);
    if (link.target.file_name.size)
        VECTOR_PUSH(links->from.arena, &links->objects, link);
}

/* Such a part belongs in the same file, even if that has been renamed. */
static bool bears_name_of(const OutlineObject *user, const OutlinePart *part)
{
    return (user->id == W3D_HLOD || user->id == W3D_HMODEL) && text_equal(text_before(part->name, '.'), user->name);
}

static void add_object_links(Links *links, const OutlineObject *user)
{
    if (user->skeleton.size)
        add_link(links,
                 (Link){LINK_SKELETON, user, NULL, W3D_NAMESPACE_HIERARCHIES, user->skeleton, user->skeleton_offset});
    FOR_EACH(const OutlinePart, part, user->parts) {
        LinkKind kind = part->role == W3D_ROLE_BASE ? LINK_BASE : LINK_PART;
        if (outline_is_morph(user))
            add_link(links, (Link){LINK_POSE, user, part, W3D_NAMESPACE_ANIMATIONS, part->name, part->offset});
        else if (part->role != W3D_ROLE_PROXY && !bears_name_of(user, part))
            add_link(links, (Link){kind, user, part, W3D_NAMESPACE_RENDER_OBJECTS, part->name, part->offset});
    }
}

static bool is_read_as_it_is(const Links *links, const ProjectFile *file)
{
    Bytes extension = path_extension(file->source.path);
    if (links->is_ms3d)
        return text_is(extension, ".dds") || text_is(extension, ".tga");
    return !is_texture_source(&links->from, extension) && !(links->from.tries_jpeg && text_is(extension, ".jpg"));
}

static void add_texture_link(Links *links, const OutlineTexture *mention)
{
    const Viewpoint *from = &links->from;
    TextureLink link = {mention, links->is_ms3d ? resolve_beside(from, mention->name)
                                                : resolve_texture(from, mention->name, mention->is_bump_map)};
    ProjectFile *file = link.target.presence == PRESENCE_FOUND ? link.target.file : NULL;
    if (file && is_read_as_it_is(links, file) && !project_excludes(from->project, file))
        link.image = project_image(from->project, file);
    VECTOR_PUSH(from->arena, &links->textures, link);
}

Links links_of(const Viewpoint *from, FileKind kind)
{
    Links links = {*from, kind == KIND_MS3D};
    FOR_EACH(const OutlineObject, object, from->outline->objects)
        add_object_links(&links, object);
    NameMap seen = {.exact_case = links.is_ms3d};
    FOR_EACH(const OutlineTexture, mention, from->outline->textures) {
        if (!name_map_add(&seen, from->arena, mention->name, mention))
            add_texture_link(&links, mention);
    }
    return links;
}
