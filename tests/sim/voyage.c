#include "voyage.h"

#include <stdlib.h>
#include <string.h>

#include "ood/base/memory.h"
#include "ood/base/text.h"
#include "ood/sim/directive.h"
#include "ood/sim/officer.h"

struct voyage *voyage_start(const char *scenario_name, ...)
{
    struct voyage *voyage = memory_new(1, sizeof *voyage);
    struct scenario scenario;
    struct why why;
    assert_ok(scenario_load(scenario_name, &scenario, &why), &why);
    va_list overrides;
    va_start(overrides, scenario_name);
    for (const char *key; (key = va_arg(overrides, const char *));)
        assert_ok(scenario_set(&scenario, key, va_arg(overrides, const char *), &why), &why);
    va_end(overrides);
    assert_ok(exercise_load(&scenario, &voyage->exercise, &why), &why);
    assert_ok(phrasebook_load(NULL, &voyage->book, &why), &why);
    voyage_restart(voyage, scenario.seed);
    return voyage;
}

void voyage_restart(struct voyage *voyage, int seed)
{
    struct sim_setup setup;
    struct why why;
    voyage->exercise->scenario.seed = seed;
    assert_ok(exercise_setup(voyage->exercise, &setup, &why), &why);
    voyage->sim = sim_start(&setup);
    voyage->said[0] = '\0';
    voyage->finding_count = 0;
}

void voyage_free(struct voyage *voyage)
{
    phrasebook_free(voyage->book);
    exercise_free(voyage->exercise);
    free(voyage);
}

static void listen(struct voyage *voyage, struct reports reports)
{
    for (size_t i = 0; i < reports.count; i++)
        text_append(voyage->said, sizeof voyage->said, "%s\n",
                    phrasebook_say(voyage->book, &reports.items[i]).text);
    for (size_t i = 0; i < voyage->sim.finding_count && voyage->finding_count < COUNT_OF(voyage->findings);
         i++)
        voyage->findings[voyage->finding_count++] = voyage->sim.findings[i];
    voyage->sim.finding_count = 0;
}

void voyage_direct(struct voyage *voyage, const char *line)
{
    enum directive_kind kind;
    struct why why;
    assert_ok(sim_direct(&voyage->sim, line, &kind, &why), &why);
}

void voyage_await(struct voyage *voyage, const char *words)
{
    while (!strstr(voyage->said, words) && voyage->sim.outcome == OUTCOME_UNDER_WAY)
        voyage_sail(voyage, 0.1);
    assert_contains(voyage->said, words);
}

const struct finding *voyage_finding(const struct voyage *voyage, enum finding_kind kind)
{
    size_t after = voyage->finding_count;
    while (after > 0 && voyage->findings[after - 1].kind != kind)
        after--;
    assert_true(after > 0);
    return &voyage->findings[after - 1];
}

void voyage_order(struct voyage *voyage, const char *words)
{
    const struct order order = phrasebook_parse(voyage->book, words, NULL);
    voyage->said[0] = '\0';
    listen(voyage, sim_order(&voyage->sim, &order, voyage->sim.tick));
}

void voyage_sail(struct voyage *voyage, double seconds)
{
    for (int64_t ticks = seconds_to_ticks(seconds); ticks > 0 && voyage->sim.outcome == OUTCOME_UNDER_WAY;
         ticks--)
        listen(voyage, sim_step(&voyage->sim));
}

struct score voyage_autopilot(struct voyage *voyage)
{
    struct sim *sim = &voyage->sim;
    struct officer officer = officer_start(sim);
    struct scorer *scorer = scorer_new(sim->setup.harbor, sim->setup.direction);
    officer.style = voyage->exercise->scenario.autopilot;
    while (sim->outcome == OUTCOME_UNDER_WAY) {
        struct order order;
        if (officer_conn(&officer, sim, &order))
            sim_order(sim, &order, sim->tick);
        const struct reports reports = sim_step(sim);
        if (reports.count > 0 || sim->finding_count > 0)
            listen(voyage, reports);
        if (sim->tick % TICKS_BETWEEN_SAMPLES == 0) {
            const struct snapshot snapshot = sim_snapshot(sim);
            scorer_add(scorer, &snapshot);
        }
    }
    while (sim_wind_up(sim))
        listen(voyage, (struct reports){.count = 0});
    struct score score = scorer_score(scorer);
    score.completed = sim->outcome == OUTCOME_COMPLETED;
    scorer_free(scorer);
    return score;
}
