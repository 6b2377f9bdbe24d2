/* Reads .model files, which docs/reference/models.md describes. */
#include <glib.h>
#include <stdlib.h>
#include <string.h>

#include "models/model.h"
#include "ood/base/geometry.h"
#include "ood/base/memory.h"
#include "ood/base/text.h"
#include "shape/containers.h"
#include "shape/solids.h"

enum {
    MAX_ROWS = WATERLINE_MAX_POINTS, /* Sections in a loft, or stations in a hull */
    SECTION_POINTS = 36,
    MAX_COPIES = 200,
    MAX_VERTICES = 100000,
    MAX_LAMPS = 200,
};

#define MAX_M 5000.0
#define POST_SPACING_M 2.5
#define SLENDER_LOFT_M 0.2 /* A mast gets a third of the points, since thin triangles are costly */

struct station {
    double y, deck_half_width, water_half_width, deck_z, rake;
};

struct reader {
    struct model *model;
    struct mesh solid, label;
    struct material material;
    double shade;
    struct vec3 sections[MAX_ROWS][SECTION_POINTS];
    size_t section_count;
    struct station stations[MAX_ROWS];
    size_t station_count;
};

/* The numbers after a command. Those left out are 0. */
struct numbers {
    double at[ROW_MAX_FIELDS];
    size_t count;
};

static struct vec3 point_at(const struct numbers *numbers, size_t first)
{
    return vec3_of(numbers->at[first], numbers->at[first + 1], numbers->at[first + 2]);
}

static void add_box(struct reader *reader, const struct numbers *numbers)
{
    const double *at = numbers->at;
    const struct vec2 size = {at[3], at[4]};
    solid_block(&reader->solid, &reader->material, point_at(numbers, 0), size,
                vec3_of(at[0], at[1] + at[8], at[2] + at[5]),
                numbers->count > 6 ? (struct vec2){at[6], at[7]} : size);
}

static void add_rod(struct reader *reader, const struct numbers *numbers)
{
    for (size_t i = 1; i + 5 < numbers->count; i += 3)
        solid_rod(&reader->solid, &reader->material, point_at(numbers, i), point_at(numbers, i + 3),
                  numbers->at[0]);
}

static void add_sheet(struct reader *reader, const struct numbers *numbers)
{
    struct vec3 corners[ROW_MAX_FIELDS / 3];
    for (size_t i = 0; i < numbers->count / 3; i++)
        corners[i] = point_at(numbers, 3 * i);
    solid_sheet(&reader->solid, &reader->material, corners, numbers->count / 3);
}

static void add_lathe(struct reader *reader, const struct numbers *numbers)
{
    struct vec2 profile[ROW_MAX_FIELDS / 2];
    for (size_t i = 0; i < numbers->count / 2; i++)
        profile[i] = (struct vec2){numbers->at[2 * i], numbers->at[2 * i + 1]};
    solid_lathe(&reader->solid, &reader->material, profile, numbers->count / 2);
}

static void add_section(struct reader *reader, const struct numbers *numbers)
{
    const double z = numbers->at[0], back = numbers->at[1], front = numbers->at[2],
                 half_width = numbers->at[3];
    const double taper = scalar_clamp(numbers->at[4], 0, 1),
                 power = 1 - 0.9 * scalar_clamp(numbers->at[5], 0, 1);
    for (int i = 0; i < SECTION_POINTS; i++) {
        const double across = cos(2 * M_PI * i / SECTION_POINTS), along = sin(2 * M_PI * i / SECTION_POINTS);
        const double forward = 0.5 + 0.5 * copysign(pow(fabs(along), power), along);
        /* A teardrop is an ellipse narrowed by the square root of the way from its tail. */
        const double narrowing = scalar_mix(1, 1.3 * sqrt(forward), taper);
        reader->sections[reader->section_count][i] =
            vec3_of(half_width * narrowing * copysign(pow(fabs(across), power), across),
                    scalar_mix(back, front, forward), z);
    }
    reader->section_count++;
}

static void add_loft(struct reader *reader, const struct numbers *numbers)
{
    (void)numbers;
    struct vec3 *points = &reader->sections[0][0];
    const size_t count = reader->section_count * SECTION_POINTS;
    double half_width_m = 0;
    for (size_t i = 0; i < count; i++)
        half_width_m = fmax(half_width_m, fabs(points[i].x));
    const size_t step = half_width_m < SLENDER_LOFT_M ? 3 : 1;
    for (size_t i = 0; i < count; i += step)
        points[i / step] = points[i];
    solid_skin(&reader->solid, &reader->material, points, reader->section_count, SECTION_POINTS / step, true);
    reader->section_count = 0;
}

static void set_fixed(struct reader *reader, const struct numbers *numbers)
{
    (void)numbers;
    reader->model->fixed = true;
}

static void add_station(struct reader *reader, const struct numbers *numbers)
{
    const double *at = numbers->at;
    reader->stations[reader->station_count++] = (struct station){at[0], at[1], at[2], at[3], at[4]};
}

/* On the starboard side, from 0 at the waterline to 1 at the deck. */
static struct vec3 hull_point(const struct station *station, double part)
{
    return vec3_of(scalar_mix(station->water_half_width, station->deck_half_width, part),
                   station->y + station->rake * part, station->deck_z * part);
}

static struct vec3 to_port(struct vec3 point)
{
    return vec3_of(-point.x, point.y, point.z);
}

static void add_strake(struct reader *reader, const struct numbers *numbers)
{
    const size_t count = reader->station_count;
    struct vec3 starboard[2 * MAX_ROWS] = {0}, port[2 * MAX_ROWS];
    for (size_t i = 0; i < 2 * count; i++)
        starboard[i] = hull_point(&reader->stations[i % count], numbers->at[i / count]);
    for (size_t i = 0; i < 2 * count; i++)
        port[i] = to_port(starboard[(i + count) % (2 * count)]);
    solid_skin(&reader->solid, &reader->material, starboard, 2, count, false);
    solid_skin(&reader->solid, &reader->material, port, 2, count, false);
    const struct vec3 transom[] = {to_port(starboard[0]), starboard[0], starboard[count],
                                   to_port(starboard[count])};
    solid_face(&reader->solid, &reader->material, transom, 4);
}

/* The stations from `aft` forward. */
static size_t first_station(const struct reader *reader, double aft)
{
    size_t first = 0;
    while (first < reader->station_count && reader->stations[first].y < aft)
        first++;
    return first;
}

static void add_bulwark(struct reader *reader, const struct numbers *numbers)
{
    const struct mesh_offset start = mesh_offset(&reader->solid);
    const size_t first = first_station(reader, numbers->at[2]), count = reader->station_count - first;
    for (size_t inside = 0; inside < 2 && count >= 2; inside++) {
        struct vec3 points[2 * MAX_ROWS];
        for (size_t i = 0; i < 2 * count; i++)
            points[i] = hull_point(&reader->stations[first + i % count], numbers->at[(i / count) ^ inside]);
        solid_skin(&reader->solid, &reader->material, points, 2, count, false);
    }
    mesh_mirror(&reader->solid, start);
}

static void add_lifelines(struct reader *reader, const struct numbers *numbers)
{
    const struct mesh_offset start = mesh_offset(&reader->solid);
    struct vec3 from = hull_point(&reader->stations[0], 1);
    from.x = 0;
    for (size_t i = 0; i < reader->station_count && reader->stations[i].y <= numbers->at[1]; i++) {
        const struct vec3 to = hull_point(&reader->stations[i], 1);
        solid_railing(&reader->solid, &reader->material, from, to, fmax(numbers->at[0], 1));
        from = to;
    }
    mesh_mirror(&reader->solid, start);
}

static void add_rail(struct reader *reader, const struct numbers *numbers)
{
    for (size_t i = 0; i + 5 < numbers->count; i += 3)
        solid_railing(&reader->solid, &reader->material, point_at(numbers, i), point_at(numbers, i + 3),
                      POST_SPACING_M);
}

static void add_house(struct reader *reader, const struct numbers *numbers)
{
    struct vec2 half[SOLID_MAX_HALF_PLAN];
    const size_t count = (numbers->count - 3) / 2;
    for (size_t i = 0; i < count; i++)
        half[i] = (struct vec2){numbers->at[3 + 2 * i], numbers->at[4 + 2 * i]};
    solid_deckhouse(&reader->solid, &reader->material, half, count,
                    (struct vec2){numbers->at[0], numbers->at[1]}, numbers->at[2]);
}

static void add_containers(struct reader *reader, const struct numbers *numbers)
{
    containers_add_bay(&reader->solid, point_at(numbers, 0),
                       (int)scalar_clamp(numbers->at[3], 1, CONTAINERS_MAX_STACKS),
                       (int)scalar_clamp(numbers->at[4], 1, CONTAINERS_MAX_TIERS));
}

static void set_shade(struct reader *reader, const struct numbers *numbers)
{
    reader->shade = scalar_clamp(numbers->at[0], 0, 1);
}

static void add_deck(struct reader *reader, const struct numbers *numbers)
{
    const size_t count = reader->station_count;
    struct vec3 points[2 * MAX_ROWS];
    for (size_t i = 0; i < count; i++) {
        points[i] = hull_point(&reader->stations[i], numbers->at[0]);
        points[count + i] = to_port(points[i]);
    }
    solid_skin(&reader->solid, &reader->material, points, 2, count, false);
}

static void add_label(struct reader *reader, const struct numbers *numbers)
{
    const struct mesh_offset start = mesh_offset(&reader->label);
    for (int corner = 0; corner < 4; corner++) {
        const struct vec2 uv = {corner & 1, corner & 2 ? 0 : 1};
        const struct vec3 point = {(uv.x - 0.5) * numbers->at[2], -numbers->at[0],
                                   numbers->at[1] + (1 - uv.y) * numbers->at[3]};
        mesh_add(&reader->label, (struct vertex){point, {0, -1, 0}, uv, color_gray(1), 1, {0}});
    }
    mesh_grid(&reader->label, 2, 2);
    mesh_copy_around(&reader->label, start, 4);
}

struct shape_command {
    const char *name;
    size_t min, max, step; /* How many numbers it takes */
    void (*run)(struct reader *reader, const struct numbers *numbers);
};

static const struct shape_command commands[] = {
    {"box", 6, 9, 1, add_box},
    {"rod", 7, 31, 3, add_rod},
    {"sheet", 9, 30, 3, add_sheet},
    {"lathe", 4, 30, 2, add_lathe},
    {"section", 4, 6, 1, add_section},
    {"loft", 0, 0, 1, add_loft},
    {"station", 4, 5, 1, add_station},
    {"strake", 2, 2, 1, add_strake},
    {"deck", 1, 1, 1, add_deck},
    {"label", 4, 4, 1, add_label},
    {"fixed", 0, 0, 1, set_fixed},
    {"bulwark", 3, 3, 1, add_bulwark},
    {"lifelines", 2, 2, 1, add_lifelines},
    {"rail", 6, 30, 3, add_rail},
    {"house", 7, 29, 2, add_house},
    {"containers", 5, 5, 1, add_containers},
    {"shade", 1, 1, 1, set_shade},
};

/* The words of a line that are still to be read. */
struct words {
    const char *const *next;
    size_t count;
};

static enum status take_numbers(struct words *words, const char *command, size_t count,
                                struct numbers *out_numbers, struct why *why)
{
    *out_numbers = (struct numbers){.count = count};
    if (count > words->count)
        return why_bad_input(why, "%s needs %zu numbers", command, count);
    for (size_t i = 0; i < count; i++, words->count--)
        TRY(text_to_number(*words->next++, command, -MAX_M, MAX_M, &out_numbers->at[i], why));
    return STATUS_OK;
}

static enum status read_material(struct reader *reader, const char *command, struct words words,
                                 struct why *why)
{
    const char *hex = words.count ? words.next[0] : "";
    if (strlen(hex) != 6 || strspn(hex, "0123456789abcdefABCDEF") != 6 || words.count > 6)
        return why_bad_input(
            why, "%s takes RRGGBB, and then perhaps gloss, glow, transparency, mottling and ribbing",
            command);
    struct numbers numbers = {0};
    for (size_t i = 1; i < words.count; i++)
        TRY(text_to_number(words.next[i], command, 0, 1, &numbers.at[i - 1], why));
    reader->material = (struct material){color_from_hex((uint32_t)strtoul(hex, NULL, 16)),
                                         numbers.at[0],
                                         numbers.at[1],
                                         numbers.at[2],
                                         numbers.at[3],
                                         text_same(command, "paint"),
                                         numbers.at[4]};
    return STATUS_OK;
}

static enum status read_lamp(struct reader *reader, struct words words, struct why *why)
{
    static const char *const kinds[] = {"masthead", "port", "starboard", "stern",
                                        "anchor",   "deck", "aid",       NULL};
    if (words.count != 4)
        return why_bad_input(why, "lamp takes a kind, and x, y and z");
    int kind;
    struct numbers numbers;
    TRY(text_to_choice(words.next[0], "lamp", kinds, &kind, why));
    TRY(take_numbers(&(struct words){words.next + 1, 3}, "lamp", 3, &numbers, why));
    model_add_lamp(reader->model, (enum lamp_kind)kind, point_at(&numbers, 0));
    return STATUS_OK;
}

static enum status read_bridge(struct reader *reader, struct words words, struct why *why)
{
    static const char *const kinds[] = {"merchant", "naval", NULL};
    struct model *model = reader->model;
    if (words.count != 3)
        return why_bad_input(why, "bridge takes a kind, and y and z");
    if (reader->station_count < 2 || model->bridge.kind != WHEELHOUSE_OPEN)
        return why_bad_input(why, "a model may have one bridge, which needs two stations before it");
    int kind;
    struct numbers numbers;
    TRY(text_to_choice(words.next[0], "bridge", kinds, &kind, why));
    TRY(take_numbers(&(struct words){words.next + 1, 2}, "bridge", 2, &numbers, why));
    model->bridge = (struct model_bridge){.kind = kind ? WHEELHOUSE_NAVAL : WHEELHOUSE_MERCHANT,
                                          .place = {0, numbers.at[0], numbers.at[1]},
                                          .house = mesh_offset(&reader->solid),
                                          .first_house_lamp = model->lamp_count};
    return STATUS_OK;
}

static enum status read_shape(struct reader *reader, const char *name, struct words words, struct why *why)
{
    struct suggestion suggestion = {.word = name};
    for (const struct shape_command *command = commands; command < commands + COUNT_OF(commands); command++) {
        suggestion_offer(&suggestion, command->name);
        if (!text_same(name, command->name))
            continue;
        if (words.count < command->min || words.count > command->max ||
            (words.count - command->min) % command->step)
            return why_bad_input(why, "%s cannot take %zu numbers", name, words.count);
        if ((command->run == add_section && reader->section_count == MAX_ROWS) ||
            (command->run == add_station && reader->station_count == MAX_ROWS))
            return why_bad_input(why, "there may be at most %d sections or stations", MAX_ROWS);
        if ((command->run == add_strake || command->run == add_deck || command->run == add_bulwark ||
             command->run == add_lifelines) &&
            reader->station_count < 2)
            return why_bad_input(why, "%s needs two stations before it", name);
        if (command->run == add_loft && reader->section_count < 2)
            return why_bad_input(why, "loft needs two sections before it");
        struct numbers numbers;
        TRY(take_numbers(&words, name, words.count, &numbers, why));
        const struct mesh_offset start = mesh_offset(&reader->solid);
        command->run(reader, &numbers);
        if (reader->shade > 0)
            mesh_shade(&reader->solid, start, reader->shade);
        return STATUS_OK;
    }
    why_set(why, "\"%s\" is not a shape", name);
    suggestion_explain(&suggestion, why);
    return STATUS_BAD_INPUT;
}

/* A word in front of a shape, which moves or copies it. */
enum prefix {
    PREFIX_AT,
    PREFIX_TURN,
    PREFIX_MIRROR,
    PREFIX_REPEAT,
    PREFIX_AROUND,
    PREFIX_COUNT,
};

static const struct {
    const char *name;
    size_t numbers;
} prefixes[PREFIX_COUNT] = {{"at", 3}, {"turn", 3}, {"mirror", 0}, {"repeat", 4}, {"around", 1}};

static enum status apply_prefix(struct mesh *mesh, struct mesh_offset start, enum prefix prefix,
                                const struct numbers *numbers, struct why *why)
{
    const struct mesh_offset end = mesh_offset(mesh);
    struct transform transform =
        transform_at(prefix == PREFIX_AT ? point_at(numbers, 0) : vec3_of(0, 0, 0), 0);
    if (prefix == PREFIX_TURN)
        transform = transform_turned(transform, numbers->at[0], numbers->at[1], numbers->at[2]);
    if (prefix == PREFIX_AT || prefix == PREFIX_TURN) {
        mesh_move(mesh, start, &transform);
        return STATUS_OK;
    }
    const double count = prefix == PREFIX_MIRROR ? 2 : numbers->at[0];
    if (count > MAX_COPIES || (double)end.vertex + count * (double)(end.vertex - start.vertex) > MAX_VERTICES)
        return why_bad_input(why, "there are too many copies");
    for (int i = 1; i < count; i++) {
        if (prefix == PREFIX_MIRROR)
            transform.right.x = -1;
        else if (prefix == PREFIX_REPEAT)
            transform.origin = vec3_scale(point_at(numbers, 1), i);
        else
            transform = transform_at(transform.origin, 360.0 * i / count);
        mesh_copy(mesh, start, end, &transform);
    }
    return STATUS_OK;
}

static enum status read_words(struct reader *reader, struct words words, struct why *why)
{
    if (words.count == 0)
        return why_bad_input(why, "the line ends before its shape");
    const char *name = *words.next++;
    words.count--;
    for (enum prefix prefix = 0; prefix < PREFIX_COUNT; prefix++) {
        if (!text_same(name, prefixes[prefix].name))
            continue;
        const struct mesh_offset start = mesh_offset(&reader->solid);
        struct numbers numbers;
        TRY(take_numbers(&words, name, prefixes[prefix].numbers, &numbers, why));
        TRY(read_words(reader, words, why));
        return apply_prefix(&reader->solid, start, prefix, &numbers, why);
    }
    if (text_same(name, "colour") || text_same(name, "paint"))
        return read_material(reader, name, words, why);
    if (text_same(name, "bridge"))
        return read_bridge(reader, words, why);
    return text_same(name, "lamp") ? read_lamp(reader, words, why) : read_shape(reader, name, words, why);
}

static enum status read_row(const struct row *row, void *context, struct why *why)
{
    struct reader *reader = context;
    TRY(read_words(reader, (struct words){row->fields, row->count}, why));
    if (reader->solid.vertex_count + reader->label.vertex_count > MAX_VERTICES ||
        reader->model->lamp_count > MAX_LAMPS)
        return why_bad_input(why, "a model may have at most %d vertices and %d lamps", MAX_VERTICES,
                             MAX_LAMPS);
    return STATUS_OK;
}

static void measure_hull(const struct reader *reader, struct model *model)
{
    struct box deck = box_empty();
    for (size_t i = 0; i < reader->station_count; i++) {
        model->waterline.deck_edge[i] = hull_point(&reader->stations[i], 1);
        model->waterline.points[model->waterline.count++] = vec3_level(hull_point(&reader->stations[i], 0));
        deck = box_add(deck, vec3_level(hull_point(&reader->stations[i], 1)));
    }
    if (reader->station_count >= 2)
        model->hull_size = (struct vec2){2 * deck.high.x, deck.high.y - deck.low.y};
}

static void add_bridge(struct reader *reader, struct model *model)
{
    const struct vec2 size = model_size(model);
    const struct wheelhouse house = {model->bridge.kind, size.x, size.y};
    const struct transform place = transform_at(model->bridge.place, 0);
    const struct vec3 sidelight = transform_point(&place, wheelhouse_sidelight(&house));
    const struct mesh_offset start = mesh_offset(&reader->solid);
    model->bridge.rest = mesh_duplicate(&reader->solid);
    wheelhouse_add_outside(&reader->solid, &house);
    wheelhouse_add_glass(&reader->solid, &house);
    mesh_move(&reader->solid, start, &place);
    model_add_lamp(model, LAMP_STARBOARD, sidelight);
    model_add_lamp(model, LAMP_PORT, to_port(sidelight));
}

enum status model_read_shapes(const struct document *document, struct gfx_store *store, struct model *model,
                              struct why *why)
{
    g_autofree struct reader *reader = memory_new(1, sizeof *reader);
    reader->model = model;
    reader->material.color = color_gray(0.8);
    const enum status status = document_each_row(document, ROW_WORDS, read_row, reader, why);
    measure_hull(reader, model);
    if (model->bridge.kind != WHEELHOUSE_OPEN)
        add_bridge(reader, model);
    model_add_part(model, store, PART_WEATHERED, &reader->solid, NULL);
    model_add_part(model, store, PART_LABEL, &reader->label, NULL);
    return status;
}
