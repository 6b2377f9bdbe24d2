#include "course.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "json_output.h"
#include "ood/record/archive.h"
#include "ood/scenario/catalog.h"
#include "ood/scenario/scenario.h"

static json_t *describe_lesson(const char *name, const struct scenario *scenario,
                               const struct history *history)
{
    int tries = 0;
    bool passed = false;
    bool by_hand = false;
    for (size_t i = 0; i < history->count; i++) {
        const bool is_try =
            strcmp(history->runs[i].scenario, name) == 0 && history->runs[i].standing != STANDING_ALTERED;
        tries += is_try;
        const bool is_pass = is_try && history->runs[i].verdict == VERDICT_PASSED;
        passed |= is_pass;
        by_hand |= is_pass && history->runs[i].standing == STANDING_AS_SET;
    }
    return json_pack("{si so ss si sb sb}", "lesson", scenario->lesson, "name", json_any_text(name), "title",
                     scenario->title, "tries", tries, "passed", passed, "by_autopilot", passed && !by_hand);
}

static json_int_t number_of(const json_t *lesson, const char *key)
{
    return json_integer_value(json_object_get(lesson, key));
}

static json_t *list_lessons(const struct history *history)
{
    json_t *lessons = json_array();
    struct name_list names = catalog_names(CATALOG_SCENARIO);
    for (size_t i = 0; i < names.count; i++) {
        struct scenario scenario;
        if (scenario_load(catalog_path(CATALOG_SCENARIO, names.names[i]).text, &scenario,
                          &(struct why){""}) != STATUS_OK ||
            scenario.lesson == 0)
            continue;
        size_t place = 0;
        while (place < json_array_size(lessons) &&
               number_of(json_array_get(lessons, place), "lesson") < scenario.lesson)
            place++;
        json_array_insert_new(lessons, place, describe_lesson(names.names[i], &scenario, history));
    }
    name_list_free(&names);
    return lessons;
}

json_t *course_progress(const char *trainee)
{
    const struct path folder = archive_folder();
    const struct run_labels latest = archive_latest(folder.text);
    trainee = trainee ? trainee : latest.trainee;
    struct history history = archive_history(folder.text, trainee);
    json_t *lessons = list_lessons(&history);
    free(history.runs);
    json_t *next = json_null();
    for (size_t i = json_array_size(lessons); i-- > 0;)
        if (!json_is_true(json_object_get(json_array_get(lessons, i), "passed")))
            next = json_object_get(json_array_get(lessons, i), "name");
    return json_pack("{so so sO}", "trainee", json_any_text(trainee), "lessons", lessons, "next", next);
}

void course_print(const json_t *progress)
{
    const char *trainee = json_string_value(json_object_get(progress, "trainee"));
    const json_t *lessons = json_object_get(progress, "lessons");
    const json_t *next = json_object_get(progress, "next");
    printf("The course%s%s\n", trainee[0] ? ", for " : "", trainee);
    for (size_t i = 0; i < json_array_size(lessons); i++) {
        const json_t *lesson = json_array_get(lessons, i);
        const json_int_t tries = number_of(lesson, "tries");
        const bool is_next = json_equal(json_object_get(lesson, "name"), next);
        printf("  %2lld %-19s%-*s", number_of(lesson, "lesson"),
               json_string_value(json_object_get(lesson, "name")), tries > 0 || is_next ? 21 : 0,
               json_string_value(json_object_get(lesson, "title")));
        if (tries > 0)
            printf("%s%s, %lld %s%s",
                   json_is_true(json_object_get(lesson, "passed")) ? "passed" : "not passed",
                   json_is_true(json_object_get(lesson, "by_autopilot")) ? " by the autopilot" : "", tries,
                   tries == 1 ? "try" : "tries", is_next ? "; " : "");
        puts(is_next ? "next" : "");
    }
    putchar('\n');
}
