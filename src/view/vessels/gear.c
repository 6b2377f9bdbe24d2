#include "vessels/gear.h"

#include "sea/wake.h"
#include "vessels/rope.h"

#define BOLLARD_NECK_M 0.45
#define CURB_OUT_M 1.0 /* From the bollard */
#define CURB_BELOW_NECK_M 0.15
#define HEAVING_LINE_M 0.025
#define PARTED_END_M 9.0
#define HAWSE_BELOW_DECK_M 1.2
#define ANCHOR_BUOY_SCALE 0.3

/* These match tug.model. */
#define TUG_HALF_LENGTH_M 15.0
#define TUG_BEAM_M 10.0
static const struct vec3 tug_staple = {0, 11.5, 4.2};

static const struct vec3 hawser = {0.93, 0.88, 0.72}, towline = {0.98, 0.72, 0.2},
                         heaving_line = {1, 0.45, 0.1}, chain = {0.2, 0.17, 0.16};

bool gear_holds_her(const struct gear_list *gear)
{
    for (size_t i = 0; gear && i < gear->count; i++) {
        const struct gear *item = &gear->items[i];
        if ((item->kind == GEAR_LINE && item->state >= LINE_SLACK) ||
            (item->kind == GEAR_ANCHOR && item->state >= ANCHOR_VEERING && item->state != ANCHOR_DRAGGING))
            return true;
    }
    return false;
}

static double line_diameter_m(const struct gear_scene *scene)
{
    return 0.05 + 0.0003 * scene->ownship->form.length;
}

/* Two of them stand back from the line's end, and face along it. */
static void add_handlers(const struct gear_scene *scene, struct vec3 end, struct vec2 outward, double back_m,
                         struct vec3 facing, struct draw_list *list)
{
    for (int i = -1; i <= 1; i += 2) {
        const struct vec2 place = vec2_add(vec2_sub(vec3_level(end), vec2_scale(outward, back_m + 0.15 * i)),
                                           vec2_scale(vec2_right(outward), 0.9 * i));
        draw_list_add(list, &(struct instance){
                                .model = model_cache_find(scene->cache, "line-handler"),
                                .transform = transform_at(vec3_raised(place, end.z),
                                                          vec2_bearing(place, vec3_level(facing)) + 15 * i),
                                .background = true,
                                .lit_coarsely = true});
    }
}

/* Each end of a parted line hangs down into the water. */
static void add_parted_end(struct mesh *ropes, const struct render *render, struct rope rope)
{
    const double part = fmin(PARTED_END_M / fmax(vec3_length(vec3_sub(rope.to, rope.from)), 1), 0.4);
    rope.to = vec3_raised(vec3_level(vec3_mix(rope.from, rope.to, part)), 0);
    rope.sag_m = 0.6 * rope.from.z;
    rope_add(ropes, render, rope);
}

/* A line that would sag through the pier lies across its curb, and hangs from there. */
static void lead_over_curb(struct mesh *ropes, const struct render *render, struct vec2 seaward,
                           struct rope *rope)
{
    const double out_m = vec2_dot(vec3_level(vec3_sub(rope->from, rope->to)), seaward),
                 part = CURB_OUT_M / out_m;
    if (out_m <= CURB_OUT_M)
        return;
    struct vec3 curb = vec3_mix(rope->to, rope->from, part);
    const double hanging_z = curb.z - 4 * rope->sag_m * part * (1 - part);
    curb.z = rope->to.z - CURB_BELOW_NECK_M;
    if (hanging_z >= curb.z)
        return;
    rope_add(ropes, render, (struct rope){curb, rope->to, 0, rope->diameter_m, rope->color, false});
    rope->to = curb;
}

static void add_line(const struct gear_scene *scene, const struct render *render, const struct gear *line,
                     struct draw_list *list)
{
    struct vec2 seaward;
    const struct vec3 chock = ownship_chock(scene->ownship, render, line->aboard_yd),
                      bollard = berths_bollard(scene->berths, render, line->outside, &seaward);
    const struct vec2 outboard =
        vec2_from_bearing(render->frame->motion.heading_deg + copysign(90, line->aboard_yd.x));
    add_handlers(scene, bollard, seaward, 1.4, chock, list);
    if (chock.z > 0.5)
        add_handlers(scene, chock, outboard, 1.1, bollard, list);
    /* The simulation measures its lines on the level. */
    const double span_m =
        vec2_distance(gear_place(line, &render->frame->motion), line->outside) * METERS_PER_YARD;
    struct rope rope = {.from = vec3_add(chock, vec3_of(0, 0, 0.15)),
                        .to = vec3_add(bollard, vec3_of(0, 0, BOLLARD_NECK_M)),
                        .sag_m = rope_sag_m(span_m, line->length_yd * METERS_PER_YARD, line->strain),
                        .diameter_m = line_diameter_m(scene),
                        .color = hawser};
    if (line->state == LINE_PARTED) {
        add_parted_end(&list->gear, render, rope);
        add_parted_end(&list->gear, render,
                       (struct rope){rope.to, rope.from, 0, rope.diameter_m, hawser, false});
        return;
    }
    if (line->state == LINE_PASSING)
        rope = (struct rope){rope.from, rope.to, 0.1 * span_m, HEAVING_LINE_M, heaving_line, false};
    if (line->state == LINE_COMING_IN) {
        rope.to = vec3_raised(vec3_level(vec3_mix(rope.from, rope.to, 0.7)), 0);
        rope.sag_m = 0.5 * rope.from.z;
    } else {
        lead_over_curb(&list->gear, render, seaward, &rope);
    }
    rope_add(&list->gear, render, rope);
}

static void add_tug(const struct gear_scene *scene, const struct render *render, const struct gear *gear,
                    struct draw_list *list)
{
    const struct view_frame *frame = render->frame;
    for (const struct ship *tug = frame->vessels; tug < frame->vessels + frame->vessel_count; tug++) {
        if (tug->id != SHIP_FIRST_TUG_ID + gear->number)
            continue;
        const struct transform hull =
            transform_at(vec3_from_chart(tug->motion.position, 0), tug->motion.heading_deg);
        /* When she pulls she is backing, and her race runs forward under her toward the ship. */
        const bool backs = gear->state == TUG_PULLING;
        const double start_m = backs ? -0.5 * TUG_HALF_LENGTH_M : -0.75 * TUG_HALF_LENGTH_M,
                     reach_m = (backs ? 1 : -1) * (30 + 35 * gear->strain);
        wake_add_race(&list->foam, render,
                      (struct line){vec3_level(transform_point(&hull, vec3_of(0, start_m, 0))),
                                    vec3_level(transform_point(&hull, vec3_of(0, start_m + reach_m, 0)))},
                      (backs ? 1.25 : 0.85) * TUG_BEAM_M, cbrt(fmin(gear->strain, 1)));
        if (gear->state < TUG_MAKING_FAST)
            continue;
        const struct transform afloat =
            sea_float(render, hull, model_size(model_cache_find(scene->cache, tug->model)), &tug->motion);
        const struct vec3 staple = transform_point(&afloat, tug_staple),
                          chock = ownship_chock(scene->ownship, render, gear->aboard_yd);
        const double span_m = vec2_distance(vec3_level(staple), vec3_level(chock));
        rope_add(&list->gear, render,
                 (struct rope){staple, chock, rope_sag_m(span_m, span_m + !backs, backs ? gear->strain : 0),
                               line_diameter_m(scene), towline, false});
    }
}

/* Only the chain between the hawse and the water shows. It hangs up and down until the scope is nearly
 * stretched, and then leads out toward the anchor. */
static void add_anchor(const struct gear_scene *scene, const struct render *render, const struct gear *anchor,
                       struct draw_list *list)
{
    const struct vec3 deck = ownship_chock(scene->ownship, render, anchor->aboard_yd),
                      bottom = vec3_from_chart(anchor->outside, 0);
    const struct vec3 hawse = vec3_raised(vec3_level(deck), deck.z - fmin(HAWSE_BELOW_DECK_M, 0.15 * deck.z));
    if (anchor->state == ANCHOR_LOST || anchor->state >= ANCHOR_VEERING) {
        const struct transform still = transform_scaled(transform_at(bottom, 0), ANCHOR_BUOY_SCALE);
        draw_list_add(list,
                      &(struct instance){.model = model_cache_find(scene->cache, "buoy-can"),
                                         .transform = sea_float(render, still, (struct vec2){1, 1}, NULL),
                                         .paint = heaving_line});
    }
    if (anchor->state == ANCHOR_LOST || hawse.z <= 0)
        return;
    const struct vec2 toward = vec2_sub(vec3_level(bottom), vec3_level(hawse));
    const double span_m = vec2_length(toward),
                 drop_m = hawse.z + fmax(harbor_depth_ft(scene->harbor, anchor->outside) * METERS_PER_FOOT +
                                             render->tide_m,
                                         1);
    const double taut = anchor->state < ANCHOR_VEERING
                            ? 0
                            : scalar_smoothstep(span_m + drop_m + 0.01, hypot(span_m, drop_m),
                                                anchor->length_yd * METERS_PER_YARD);
    const struct vec2 entry =
        vec2_add(vec3_level(hawse), vec2_scale(toward, 0.6 * taut * taut * hawse.z / drop_m));
    rope_add(&list->gear, render,
             (struct rope){hawse, vec3_raised(entry, 0), 0.03 * vec2_distance(entry, vec3_level(hawse)),
                           2.8 * line_diameter_m(scene), chain, true});
    if (anchor->state == ANCHOR_FALLING)
        wake_add_race(
            &list->foam, render,
            (struct line){vec2_add(entry, (struct vec2){0, -3}), vec2_add(entry, (struct vec2){0, 7})}, 5, 1);
}

void gear_add(const struct gear_scene *scene, const struct render *render, struct draw_list *list)
{
    const struct gear_list *gear = render->frame->gear;
    for (size_t i = 0; gear && i < gear->count; i++) {
        const struct gear *item = &gear->items[i];
        if (item->kind == GEAR_LINE)
            add_line(scene, render, item, list);
        else if (item->kind == GEAR_TUG)
            add_tug(scene, render, item, list);
        else if (item->kind == GEAR_ANCHOR)
            add_anchor(scene, render, item, list);
    }
}
