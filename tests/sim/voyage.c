#include "voyage.h"

#include <stdlib.h>

#include "ood/base/memory.h"
#include "ood/base/text.h"
#include "ood/sim/officer.h"

struct voyage *voyage_start(const char *scenario_name, ...)
{
    struct voyage *voyage = memory_new(1, sizeof *voyage);
    struct scenario scenario;
    struct sim_setup setup;
    struct why why;
    assert_ok(scenario_load(scenario_name, &scenario, &why), &why);
    va_list overrides;
    va_start(overrides, scenario_name);
    for (const char *key; (key = va_arg(overrides, const char *));)
        assert_ok(scenario_set(&scenario, key, va_arg(overrides, const char *), &why), &why);
    va_end(overrides);
    assert_ok(exercise_load(&scenario, &voyage->exercise, &why), &why);
    assert_ok(exercise_setup(voyage->exercise, &setup, &why), &why);
    assert_ok(phrasebook_load(NULL, &voyage->book, &why), &why);
    voyage->sim = sim_start(&setup);
    return voyage;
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
    while (sim->outcome == OUTCOME_UNDER_WAY) {
        struct order order;
        if (officer_conn(&officer, sim, &order))
            sim_order(sim, &order, sim->tick);
        sim_step(sim);
        const struct snapshot snapshot = sim_snapshot(sim);
        scorer_add(scorer, &snapshot);
    }
    struct score score = scorer_score(scorer);
    score.completed = sim->outcome == OUTCOME_COMPLETED;
    scorer_free(scorer);
    return score;
}
