#include "screen.h"

#include <stdlib.h>
#include <string.h>

#include "ood/base/memory.h"
#include "ood/base/text.h"

static struct conditions conditions_of(const struct exercise *exercise, const struct weather *weather)
{
    return (struct conditions){.start_utc_s = exercise_start_utc_s(exercise),
                               .visibility_yd = weather->visibility_yd,
                               .cloud = weather->cloud,
                               .rain = weather->rain,
                               .wind_from_deg = weather->wind.bearing_deg,
                               .wind_kn = weather->wind.speed_kn,
                               .boat_motion = exercise->scenario.boat_motion,
                               .true_sizes = exercise->scenario.true_sizes};
}

enum status screen_open(struct view_desc desc, const struct exercise *exercise,
                        const struct controls *controls, struct screen **out_screen, struct why *why)
{
    struct screen *screen = memory_new(1, sizeof *screen);
    screen->exercise = exercise;
    exercise_title(exercise, screen->title, sizeof screen->title);
    text_copy(screen->talk_key, sizeof screen->talk_key, controls_talk_key_name(controls));
    char window_title[sizeof screen->title + 8];
    text_format(window_title, sizeof window_title, "ood: %s", screen->title);
    desc.title = window_title;
    const enum status status = view_open(&desc, &screen->view, why);
    if (status != STATUS_OK) {
        if (strncmp(why->text, VIEW_NO_DISPLAY, strlen(VIEW_NO_DISPLAY)) == 0)
            text_append(why->text, sizeof why->text,
                        "; try --headless, with --screenshot FILE.png for a picture");
        free(screen);
        return status;
    }
    view_set_world(screen->view,
                   &(struct view_world){
                       .harbor = exercise->harbor,
                       .model_folder = exercise->harbor_folder.text[0] ? exercise->harbor_folder.text : NULL,
                       .hull = exercise->boat.hull,
                       .conditions = conditions_of(exercise, &exercise->scenario.weather),
                   });
    screen->hud = hud_new(screen->view, &(struct hud_desc){.harbor = exercise->harbor,
                                                           .card = exercise_card(exercise),
                                                           .title = screen->title,
                                                           .briefing = exercise->scenario.briefing,
                                                           .talk_key = screen->talk_key,
                                                           .help = controls_help(controls->set)});
    *out_screen = screen;
    return STATUS_OK;
}

void screen_close(struct screen *screen)
{
    if (!screen)
        return;
    hud_free(screen->hud);
    view_close(screen->view);
    free(screen);
}

void screen_draw(struct screen *screen, const struct moment *moment, struct hud_state hud)
{
    const struct scenery *scenery = &moment->scenery;
    const struct conditions conditions = conditions_of(screen->exercise, &scenery->weather);
    view_set_conditions(screen->view, &conditions);
    cues_lay_out(&screen->cues, screen->exercise, moment);
    for (size_t i = 0; i < moment->contact_count; i++) {
        const struct contact *contact = &moment->contacts[i];
        screen->vessels[i] =
            (struct view_vessel){contact->model, contact->position, contact->heading_deg,
                                 contact->kind == CONTACT_PERSON ? 0.0 : contact_speed_kn(contact)};
    }
    const struct view_navaid_fault fault = {(size_t)scenery->faulty_navaid, scenery->navaid_moved_yd,
                                            scenery->navaid_unlit, false};
    hud.view = aids_view(moment->aids, moment->head.pitch_deg);
    hud.aids = moment->aids;
    hud.heading_deg = moment->motion.heading_deg;
    hud.speed_kn = motion_speed_kn(&moment->motion);
    hud.gaze_deg = angle_wrap(moment->motion.heading_deg + moment->head.yaw_deg);
    hud.last_order = order_brief(&moment->last_order);
    const bool scene_hidden = hud_update(screen->hud, &hud);
    view_draw(screen->view,
              &(struct view_frame){
                  .content = scene_hidden ? VIEW_SHOW_OVERLAYS : VIEW_SHOW_ALL,
                  .time_s = moment->time_s,
                  .motion = moment->motion,
                  .trail = moment->trail,
                  .head = moment->head,
                  .binoculars = hud.view == VIEW_BINOCULARS,
                  .sighting = hud.view == VIEW_BRIDGE && hud.page == HUD_PAGE_NONE && moment->aids->compass,
                  .field_deg = screen->exercise->scenario.field_deg,
                  .grounded = moment->has_grounded,
                  .since_grounding_s = moment->time_s - moment->grounded_s,
                  .tide_ft = moment->water.tide_ft,
                  .current_set_deg = moment->water.set_deg,
                  .current_drift_kn = moment->water.drift_kn,
                  .vessels = screen->vessels,
                  .vessel_count = moment->contact_count,
                  .guides = screen->cues.guides,
                  .guide_count = screen->cues.count,
                  .camera = moment->camera,
                  .navaid_faults = &fault,
                  .navaid_fault_count = scenery->faulty_navaid >= 0,
              });
}

double screen_field_deg(const struct aids *aids)
{
    return view_field_deg(aids->mode == VIEW_BINOCULARS);
}

double screen_pixel_deg(const struct screen *screen, const struct aids *aids)
{
    return screen_field_deg(aids) / fmax(1.0, view_size(screen->view).height);
}
