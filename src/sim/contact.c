#include "ood/sim/contact.h"

#include "ood/base/memory.h"
#include "ood/base/text.h"
#include "ood/base/units.h"

/* As the shipped models are drawn. */
static const struct {
    const char *model;
    double length_ft, beam_ft;
} sizes[] = {
    {"person", 3, 3},      {"inflatable", 23, 9},    {"zodiac", 23, 9},    {"sailboat", 43, 13},
    {"yacht", 56, 16},     {"fishing-boat", 72, 21}, {"tug", 98, 33},      {"galleon", 118, 30},
    {"ferry", 148, 36},    {"submarine", 362, 33},   {"frigate", 440, 47}, {"knoxfls", 440, 47},
    {"merchant", 558, 88},
};

struct contact contact_of_model(const char *model)
{
    struct contact contact = {.length_ft = 100.0, .beam_ft = 25.0};
    text_copy(contact.model, sizeof contact.model, model);
    text_copy(contact.name, sizeof contact.name, model);
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        if (text_same(sizes[i].model, model)) {
            contact.length_ft = sizes[i].length_ft;
            contact.beam_ft = sizes[i].beam_ft;
        }
    }
    return contact;
}

bool contact_model_is_known(const char *model, struct why *why)
{
    struct suggestion suggestion = {.word = model};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        if (text_same(sizes[i].model, model))
            return true;
        suggestion_offer(&suggestion, sizes[i].model);
    }
    why_set(why, "no shipped vessel is called \"%s\", and one of your own needs length_ft", model);
    suggestion_explain(&suggestion, why);
    return false;
}

double contact_speed_kn(const struct contact *contact)
{
    return vec2_length(contact->velocity_yd_s) / YARDS_PER_SECOND_PER_KNOT;
}

struct contact contact_after(const struct contact *contact, double seconds)
{
    struct contact later = *contact;
    const struct vec2 ahead = contact->velocity_yd_s;
    const double turn_rad = angle_to_rad(contact->turn_deg_s * seconds);
    if (fabs(turn_rad) < 1e-6) {
        later.position = vec2_add(contact->position, vec2_scale(ahead, seconds));
        return later;
    }
    const struct vec2 right = vec2_right(ahead);
    const double sine = sin(turn_rad);
    const double cosine = cos(turn_rad);
    const struct vec2 arc = vec2_add(vec2_scale(ahead, sine), vec2_scale(right, 1.0 - cosine));
    later.position = vec2_add(contact->position, vec2_scale(arc, seconds / turn_rad));
    later.velocity_yd_s = vec2_add(vec2_scale(ahead, cosine), vec2_scale(right, sine));
    later.heading_deg = angle_wrap(contact->heading_deg + contact->turn_deg_s * seconds);
    return later;
}
