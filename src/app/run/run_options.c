#include "run_options.h"

#include <string.h>
#include <time.h>

#include "network/network_options.h"
#include "ood/base/log.h"
#include "ood/base/memory.h"
#include "ood/base/text.h"
#include "ood/record/archive.h"

const struct option run_options[] = {
    {"harbor", "HARBOR", "A shipped harbor's name, or a folder"},
    {"outbound", NULL, "Sail the channel towards the sea"},
    {"leg", "COURSE", "Start at the beginning of that leg"},
    {"start", "X,Y,HEADING,KNOTS", "Start there, steady on that heading at that speed"},
    {"time", "ISO8601", "The date and time, such as 2025-06-15T21:30; the harbor's unless it has a zone"},
    {"visibility", "YD", "How far one can see"},
    {"current", "SET,DRIFT", "A steady current, in degrees and knots; or tidal, or none"},
    {"seed", "N", "Which random draws"},
    {"set", "SECTION.KEY=VALUE", "Override any key of the scenario"},
    {"trainee", "NAME", "Who has the conn"},
    {"trial", "N", "The default is the trainee's next"},
    {"condition", "NAME", "A label for an experiment's group"},
    {"log", "FILE", "Where the run file goes; the default is the user's data folder"},
    {"orders", "FILE", "Lines of \"SECONDS words\", or \"SECONDS @clip.wav\" for the recognizer"},
    {"autopilot", NULL, "A scripted officer conns"},
    {"until", "SECONDS", "Stop then, if the transit has not ended"},
    {"from", "RUN", "Try part of a recorded run again, from the moment that --at gives"},
    {"at", "SECONDS", "Or M:SS"},
    {"console", NULL, "Open the instructor's station"},
    {"json", NULL, "Print the score as one JSON object"},
    DISPLAY_OPTIONS,
    {"realtime", NULL, "With --headless: keep pace with the clock, with the tracker live"},
    DEVICE_OPTIONS,
    {"hands-free", NULL, "Listen all the time, as well as while the key is down"},
    {"voices", "FOLDER", "Recorded phrases to replace the crew's synthetic voices"},
    NETWORK_OPTIONS,
    {0},
};

static const struct {
    const char *option, *key;
} key_options[] = {
    {"harbor", "scenario.harbor"},
    {"until", "scenario.time_limit_s"},
    {"seed", "scenario.seed"},
    {"leg", "start.leg"},
    {"start", "start.at"},
    {"trainee", "labels.trainee"},
    {"trial", "labels.trial"},
    {"condition", "labels.condition"},
    {"time", "conditions.time"},
    {"visibility", "conditions.visibility_yd"},
    {"current", "conditions.current"},
};

static enum status apply_option(const struct given_option *given, struct scenario *scenario, struct why *why)
{
    const char *name = given->option->name;
    if (strcmp(name, "outbound") == 0)
        return scenario_set(scenario, "scenario.direction", direction_names[DIRECTION_OUTBOUND], why);
    for (size_t i = 0; i < COUNT_OF(key_options); i++)
        if (strcmp(name, key_options[i].option) == 0)
            return scenario_set(scenario, key_options[i].key, given->value, why);
    if (strcmp(name, "set") != 0)
        return STATUS_OK;
    const char *equals = strchr(given->value, '=');
    if (!equals)
        return why_bad_input(why, "it takes SECTION.KEY=VALUE, not \"%s\"", given->value);
    char key[128];
    text_format(key, sizeof key, "%.*s", (int)(equals - given->value), given->value);
    return scenario_set(scenario, text_trim(key), equals + 1, why);
}

static const char *scenario_name(const struct arguments *arguments)
{
    return arguments->operand_count > 0 ? arguments->operands[0] : SCENARIO_DEFAULT;
}

enum status run_options_scenario(const struct arguments *arguments, struct scenario *out_scenario,
                                 struct why *why)
{
    if (arguments_has(arguments, "start") && arguments_has(arguments, "leg"))
        return why_bad_input(why, "give --start or --leg, not both");
    TRY(scenario_load(scenario_name(arguments), out_scenario, why));
    for (size_t i = 0; i < arguments->option_count; i++) {
        const enum status status = apply_option(&arguments->options[i], out_scenario, why);
        if (status != STATUS_OK) {
            why_prefix(why, "--%s", arguments->options[i].option->name);
            return status;
        }
    }
    if (out_scenario->trainee[0] && isnan(out_scenario->recent_error_yd))
        out_scenario->recent_error_yd = archive_recent_error_yd(archive_folder().text, out_scenario->trainee);
    return STATUS_OK;
}

/* Runs with no name belong to nobody, so the folders are not searched for them. */
static int next_trial(const char *trainee, const char *log)
{
    if (!trainee[0])
        return 1;
    const int archived = archive_next_trial(archive_folder().text, trainee);
    const int beside = log ? archive_next_trial(path_parent(log).text, trainee) : 0;
    return archived > beside ? archived : beside;
}

const char *run_options_first_change(const struct arguments *arguments)
{
    static const char *const changes[] = {"harbor", "outbound",   "leg",     "start",
                                          "time",   "visibility", "current", "set"};
    for (size_t i = 0; i < COUNT_OF(changes); i++)
        if (arguments_has(arguments, changes[i]))
            return changes[i];
    return NULL;
}

struct run_labels run_options_labels(const struct arguments *arguments, const struct scenario *scenario)
{
    struct run_labels labels = {.trial = scenario->trial, .program_version = OOD_VERSION};
    if (run_options_first_change(arguments) || arguments_has(arguments, "from"))
        labels.standing = STANDING_ALTERED;
    else if (arguments_has(arguments, "autopilot"))
        labels.standing = STANDING_AUTOPILOT;
    const struct path name = path_stem(scenario_name(arguments));
    text_copy(labels.scenario, sizeof labels.scenario, text_is_utf8(name.text) ? name.text : "scenario");
    text_copy(labels.trainee, sizeof labels.trainee, scenario->trainee);
    text_copy(labels.condition, sizeof labels.condition, scenario->condition);
    if (labels.trial == 0)
        labels.trial = next_trial(labels.trainee, arguments_value(arguments, "log"));
    struct tm now;
    strftime(labels.started_utc, sizeof labels.started_utc, "%Y-%m-%dT%H:%M:%SZ",
             gmtime_r(&(time_t){time(NULL)}, &now));
    return labels;
}

enum status run_options_station(const struct arguments *arguments, struct station_desc *out_desc,
                                struct why *why)
{
    struct station_desc desc = {
        .voices = arguments_value(arguments, "voices"),
    };
    TRY(devices_read(arguments, &desc.devices, why));
    desc.devices.hands_free |= arguments_has(arguments, "hands-free");
    struct view_desc view = view_default_desc();
    /* A headless picture is the same on every machine. */
    if (!arguments_has(arguments, "headless")) {
        view.display = desc.devices.display;
        view.quality = desc.devices.quality;
    }
    TRY(display_options_read_over(arguments, view, &desc.display, why));
    desc.has_screen = !desc.display.view.offscreen || desc.display.screenshot;
    desc.has_sound = !desc.display.view.offscreen;
    desc.paced = !desc.display.view.offscreen || arguments_has(arguments, "realtime");
    desc.display.look.pitch_at_rest = !arguments_has(arguments, "look");
    desc.controls = controls_start(CONTROLS_CONN, desc.display.look);
    desc.controls.talk.source = desc.devices.talk;
    if (!desc.paced && desc.devices.tracker.device.given && arguments_has(arguments, "tracker"))
        log_line("a headless run reads the tracker only with --realtime");
    desc.devices.tracker.device.given &= desc.paced;
    *out_desc = desc;
    return STATUS_OK;
}
