#include "graph/definitions.h"

#include "base/text.h"

static bool has_projectile(const IniContents *contents, const IniBlock *weapon)
{
    IniNames names = ini_names_of(contents, weapon);
    FOR_EACH(const IniName, name, names) {
        if (name->kind == NAME_OBJECT && text_starts_with(ini_text_at(contents, name->key), "Projectile"))
            return true;
    }
    return false;
}

void definitions_add(Definitions *definitions, Arena *arena, const IniContents *contents, DefinedIn where)
{
    FOR_EACH(IniBlock *const, each, contents->blocks) {
        const IniBlock *block = *each;
        if (block->defines == NAME_MAPPED_IMAGE && !name_map_add(&definitions->images, arena, block->name, block) &&
            where != DEFINED_IN_BASE)
            VECTOR_PUSH(arena, &definitions->own_images, block->name);
        if (block->defines == NAME_WEAPON)
            *(size_t *)name_map_entry(&definitions->weapons, arena, block->name, sizeof(size_t)) +=
                has_projectile(contents, block);
    }
    FOR_EACH(IniTerm *const, term, contents->terms) {
        size_t *count = name_map_entry(&definitions->terms[(*term)->is_key], arena, (*term)->word, sizeof *count);
        if (!*count)
            VECTOR_PUSH(arena, &definitions->distinct_terms, *term);
        *count += (*term)->count;
    }
    for (size_t i = 0; where == DEFINED_IN_EARLIER && i < contents->names.count; i++) {
        const IniName *name = &contents->names.items[i];
        if (name->kind == NAME_MAPPED_IMAGE)
            name_map_add(&definitions->named_images, arena, ini_text_at(contents, name->text), name);
    }
}

bool may_launch_projectile(const Definitions *definitions, const IniContents *contents, const IniBlock *object,
                           uint32_t slot)
{
    IniNames names = ini_names_of(contents, object);
    FOR_EACH(const IniName, name, names) {
        if (name->kind != NAME_WEAPON || !name->slot)
            continue;
        const size_t *launchers = name_map_find(&definitions->weapons, ini_text_at(contents, name->text));
        if (name->slot == slot + 1 && (!launchers || *launchers))
            return true;
    }
    return !object->object || object->object->parent.size;
}

size_t term_count(const Definitions *definitions, const IniTerm *term)
{
    const size_t *count = name_map_find(&definitions->terms[term->is_key], term->word);
    return count ? *count : term->count;
}
