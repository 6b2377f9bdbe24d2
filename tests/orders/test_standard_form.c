/* The standard wordings: judging by them, completing to them, and listing them. */
#include <glib.h>
#include <string.h>

#include "ood/base/memory.h"
#include "ood/base/random.h"
#include "ood/base/text.h"
#include "ood/orders/offers.h"
#include "ood/orders/standard_form.h"
#include "support/support.h"

static struct phrasebook *books[3];
static const struct phrasebook *nameless; /* As the debrief has it */
static struct situation alone;
static struct situation busy = {
    .vocabulary = {.has = {[NEED_NAVIGATOR] = true, [NEED_VESSELS] = true, [NEED_BELLS] = true},
                   .vessels = {"tug Osprey", "Señora del Mar", "Буря"},
                   .vessel_count = 3,
                   .aids = {"Beacon N", "Amelia Island Light"},
                   .aid_count = 2},
    .has_legs = true,
    .has_buoys = true};
static struct why why;

static int load(void **state)
{
    (void)state;
    assert_ok(phrasebook_load(NULL, &books[0], &why), &why);
    assert_ok(phrasebook_load_for(&alone.vocabulary, NULL, &books[1], &why), &why);
    assert_ok(phrasebook_load_for(&busy.vocabulary, NULL, &books[2], &why), &why);
    nameless = books[0];
    alone.book = books[1];
    busy.book = books[2];
    return 0;
}

static int unload(void **state)
{
    (void)state;
    for (size_t i = 0; i < COUNT_OF(books); i++)
        phrasebook_free(books[i]);
    return 0;
}

static struct order parse(const char *words)
{
    const struct order order = phrasebook_parse(busy.book, words, &why);
    if (order_is_refusal(&order))
        fail_msg("\"%s\" is refused: %s", words, why.text);
    return order;
}

static bool is_standard(const char *words)
{
    const struct order order = parse(words);
    return standard_form_fits(nameless, &order, words);
}

static void standard_orders_are_known_however_they_are_typed(void **state)
{
    (void)state;
    static const char *const orders[] = {
        "Helm, bridge, RIGHT 15 degrees rudder, steady on course 270.",
        "left full rudder",
        "steer course 268.5",
        "belay my last, left full rudder",
        "maneuvering bridge all ahead two thirds make turns for ten knots",
        "steer on Beacon N, all ahead full",
        "Tug Osprey, this is the inbound submarine, request a port to port passing, over",
    };
    for (size_t i = 0; i < COUNT_OF(orders); i++)
        if (!is_standard(orders[i]))
            fail_msg("\"%s\" is judged loose", orders[i]);
}

static void a_loose_order_is_given_its_standard_wording(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"starboard twenty", "right twenty degrees rudder"},
        {"right standard rudder steady 270", "right standard rudder, steady on course two seven zero"},
        {"helm, midships", "helm, bridge, rudder amidships"},
        {"half ahead", "all ahead two thirds"},
        {"check your swing", "meet her"},
        {"steer 268 point 5", "steer course two six eight and a half"},
        {"nav, how far to the turn", "navigator, bridge, distance to next turn"},
        {"head for Amelia Island", "steer on amelia island"},
        {"head for the buoy", "steer on the buoy"},
        {"steer on Beacon N, half ahead", "steer on beacon n, all ahead two thirds"},
        {"Osprey, see you on one whistle", "osprey, this is the submarine, propose one whistle, over"},
        {"outbound tug, green to green agreed",
         "outbound tug, this is the submarine, propose two whistles, over"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const struct order order = parse(cases[i][0]);
        if (is_standard(cases[i][0]))
            fail_msg("\"%s\" is judged standard", cases[i][0]);
        assert_string_equal(standard_form_of(nameless, &order, cases[i][0], OWN_SUBMARINE).text, cases[i][1]);
    }
}

static void every_wording_has_a_standard_form_with_the_same_meaning(void **state)
{
    (void)state;
    g_auto(GStrv) lines = support_lines("tests/orders/wordings.txt");
    assert_true(g_strv_length(lines) > 50);
    for (char **line = lines; *line; line++) {
        *strchr(*line, '|') = '\0';
        const struct order order = parse(*line);
        const struct sentence standard = standard_form_of(nameless, &order, *line, OWN_SUBMARINE);
        const struct order again = parse(standard.text);
        if (!order_same(&order, &again) || !is_standard(standard.text))
            fail_msg("\"%s\" became \"%s\"", *line, standard.text);
    }
}

static struct completions complete(const struct situation *situation, const char *line)
{
    struct completions completions = {0};
    complete_order(situation, line, &completions);
    return completions;
}

static void typing_is_completed_to_standard_orders_and_to_names(void **state)
{
    (void)state;
    static const char *const cases[][3] = {
        {"right s", "right standard rudder"},
        {"Left 15", "Left 15 degrees rudder"},
        {"helm, bridge, all b", "helm, bridge, all back one third"},
        {"steer c", "steer course ", "steer course ‹course›"},
        {"left full rudder, steady on c", "left full rudder, steady on course ",
         "left full rudder, steady on course ‹course›"},
        {"nav", "navigator, bridge, ", "navigator, bridge, ‹order›"},
        {"navigator, bridge, ", "navigator, bridge, report position"},
        {"bear", "bearing and range to ", "bearing and range to ‹aid›"},
        {"steer on am", "steer on Amelia Island Light"},
        {"steer on amelia i", "steer on Amelia Island Light"},
        {"tug o", "tug Osprey, this is the submarine, propose one whistle, over"},
        {"osp", "Osprey, this is the submarine, propose one whistle, over"},
        {"senora", "Señora del Mar, this is the submarine, propose one whistle, over"},
        {"бу", "Буря, this is the submarine, propose one whistle, over"},
        {"starboard twe", "starboard twenty "},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const struct completions found = complete(&busy, cases[i][0]);
        if (found.count == 0)
            fail_msg("\"%s\" has no completion", cases[i][0]);
        assert_string_equal(found.items[0].line.text, cases[i][1]);
        assert_string_equal(found.items[0].shown.text, cases[i][cases[i][2] ? 2 : 1]);
    }
    assert_true(complete(&busy, "s").has_more);
    assert_false(complete(&busy, "all ahead f").has_more);
}

static void a_surface_ship_is_not_taught_to_call_herself_a_submarine(void **state)
{
    (void)state;
    static const char *const calls[] = {
        [OWN_WARSHIP] = "Osprey, this is the warship, propose one whistle, over",
        [OWN_MERCHANT_SHIP] = "Osprey, this is the merchant ship, propose one whistle, over"};
    static const char loose[] = "Osprey, see you on one whistle";
    const struct order order = parse(loose);
    for (enum own_kind kind = OWN_WARSHIP; kind <= OWN_MERCHANT_SHIP; kind++) {
        struct situation situation = busy;
        situation.vocabulary.own_kind = kind;
        assert_string_equal(complete(&situation, "osp").items[0].line.text, calls[kind]);
        const struct completions found = complete(&situation, "Osprey, this is the ");
        assert_true(found.count > 0);
        for (size_t i = 0; i < found.count; i++)
            assert_null(strstr(found.items[i].line.text, "submarine"));
        assert_true(is_standard(calls[kind]));
        assert_contains(standard_form_of(nameless, &order, loose, kind).text, strchr(calls[kind], ','));
    }
}

static void nothing_is_offered_that_cannot_be_said(void **state)
{
    (void)state;
    static const char *const need_more[] = {"navig", "report pos", "very well, nav", "osp",
                                            "tug",   "chart l",    "chart bu",       "steer on am"};
    for (size_t i = 0; i < COUNT_OF(need_more); i++) {
        assert_true(complete(&busy, need_more[i]).count > 0);
        const struct completions found = complete(&alone, need_more[i]);
        if (found.count > 0)
            fail_msg("\"%s\" is offered", found.items[0].shown.text);
    }
    static const char *const dead_ends[] = {"",
                                            " ",
                                            "affirm",
                                            "all back fla",
                                            "port eng",
                                            "steer on the ai",
                                            "xyzzy ",
                                            "<",
                                            "isl",
                                            "\xff",
                                            "left full rudder, right f"};
    for (size_t i = 0; i < COUNT_OF(dead_ends); i++) {
        const struct completions found = complete(&busy, dead_ends[i]);
        if (found.count > 0)
            fail_msg("\"%s\" is offered", found.items[0].shown.text);
    }
    struct situation queried = alone;
    queried.query_stands = true;
    assert_string_equal(complete(&queried, "affirm").items[0].line.text, "affirmative");
}

static void taking_completions_at_random_ends_in_a_standard_order(void **state)
{
    (void)state;
    struct random random = random_stream(1, "completions");
    int orders = 0;
    for (int trial = 0; trial < 300; trial++) {
        struct sentence line = {{"abcehilmnorstvwz"[random_below(&random, 16)]}};
        for (bool has_blank = true; has_blank;) {
            const struct completions found = complete(&busy, line.text);
            assert_true(found.count > 0);
            const struct completion *taken = &found.items[random_below(&random, (int)found.count)];
            const char *blank = taken->shown.text + strlen(taken->line.text);
            line = taken->line;
            has_blank = blank[0];
            const char *value = g_str_has_prefix(blank, "‹course›") ? "270"
                                : g_str_has_prefix(blank, "‹number›") || g_str_has_prefix(blank, "‹buoy›")
                                    ? "25"
                                    : NULL;
            text_append(line.text, sizeof line.text, "%s", value ? value : "");
            has_blank &= !value || strstr(blank, "›")[strlen("›")];
        }
        if (!is_standard(line.text))
            fail_msg("\"%s\" is judged loose", line.text);
        orders += parse(line.text).kind == ORDER_CONN;
    }
    assert_in_range(orders, 30, 270);
}

static char *list_help(const struct situation *situation)
{
    AUTO(order_help) help = order_help_make(situation);
    GString *text = g_string_new("");
    for (size_t i = 0; i < help.count; i++)
        g_string_append_printf(text, "%s%s\n", help.rows[i].is_heading ? "# " : "", help.rows[i].text.text);
    return g_string_free(text, FALSE);
}

static void the_help_lists_by_station_only_what_can_be_said(void **state)
{
    (void)state;
    static const char *const extras[] = {
        "# Navigator: “navigator, bridge, …”\nReport position/sounding/speed\n",
        "# Radio\n‹vessel›, this is the submarine, propose one whistle / two whistles",
        "Steer on ‹aid›\n",
        "Chart leg ‹course›\n",
        "Chart buoy ‹buoy›\n",
        "‹vessel›: tug Osprey · Señora del Mar · Буря\n"};
    g_autofree char *few = list_help(&alone);
    g_autofree char *many = list_help(&busy);
    assert_contains(few, "# Helm: “helm, bridge, …”\nLeft/right standard/full/hard rudder\n");
    assert_contains(few, "# Answers\nVery well · say again your last\n");
    for (size_t i = 0; i < COUNT_OF(extras); i++) {
        assert_contains(many, extras[i]);
        assert_null(strstr(few, extras[i]));
    }
    struct situation queried = alone;
    queried.query_stands = true;
    g_autofree char *asked = list_help(&queried);
    assert_contains(asked, "# Answers\nAffirmative\n");
}

static enum status load_edited(const char *forms, struct phrasebook **out_book)
{
    static const char *const files[] = {"orders.gram", "crew.ini"};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        g_autofree char *text = NULL;
        assert_true(
            g_file_get_contents(path_join(phrasebook_folder(nameless), files[i]).text, &text, NULL, NULL));
        support_write(path_join("school", files[i]).text, text);
    }
    support_write("school/standard.ini", forms);
    return phrasebook_load(support_scratch("school").text, out_book, &why);
}

static void a_school_can_choose_its_own_standard(void **state)
{
    (void)state;
    struct phrasebook *book;
    assert_ok(load_edited("[Wheel]\nsay = (port | starboard) {number}\n", &book), &why);
    const struct order order = parse("starboard twenty");
    assert_true(standard_form_fits(book, &order, "starboard twenty"));
    assert_false(standard_form_fits(book, &order, "right twenty degrees rudder"));
    assert_string_equal(standard_form_of(book, &order, "right twenty degrees rudder", OWN_SUBMARINE).text,
                        "starboard twenty");
    phrasebook_free(book);

    static const char *const faults[][2] = {{"say = splice the main brace", "is not an order in orders.gram"},
                                            {"say = (left | right full rudder", "is not closed"},
                                            {"say = steer {heading}", "{course}"},
                                            {"say = steer 270", "as it is spoken"},
                                            {"say = [steady]", "no words"},
                                            {"when = raining", "navigator"},
                                            {"sya = steady", "say"}};
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        assert_int_equal(load_edited(path_format("[Helm]\n%s\n", faults[i][0]).text, &book),
                         STATUS_BAD_INPUT);
        assert_contains(why.text, "standard.ini:2");
        assert_contains(why.text, faults[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(standard_orders_are_known_however_they_are_typed),
        cmocka_unit_test(a_loose_order_is_given_its_standard_wording),
        cmocka_unit_test(every_wording_has_a_standard_form_with_the_same_meaning),
        cmocka_unit_test(typing_is_completed_to_standard_orders_and_to_names),
        cmocka_unit_test(a_surface_ship_is_not_taught_to_call_herself_a_submarine),
        cmocka_unit_test(nothing_is_offered_that_cannot_be_said),
        cmocka_unit_test(taking_completions_at_random_ends_in_a_standard_order),
        cmocka_unit_test(the_help_lists_by_station_only_what_can_be_said),
        cmocka_unit_test(a_school_can_choose_its_own_standard),
    };
    return cmocka_run_group_tests(tests, load, unload);
}
