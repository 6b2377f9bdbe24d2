#include "ood/sim/marks.h"

#include <stdarg.h>
#include <stdio.h>

const char *const finding_names[] = {"closest_approach", "passing",  "collision", "reaction",
                                     "stern_clearance",  "recovery", "tutor",     NULL};
const char *const verdict_names[] = {"", "failed", "passed", NULL};

const char *finding_unit(enum finding_kind kind)
{
    static const char *const units[] = {"yd", "yd", "kn", "s", "yd", "s", ""};
    return units[kind];
}

__attribute__((format(printf, 2, 3))) static void fault(struct judgement *judgement, const char *format, ...)
{
    judgement->verdict = VERDICT_FAILED;
    if (judgement->fault_count == JUDGEMENT_MAX_FAULTS)
        return;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(judgement->faults[judgement->fault_count++], sizeof judgement->faults[0], format, arguments);
    va_end(arguments);
}

static void judge_finding(const struct pass_marks *marks, const struct finding *finding,
                          struct judgement *judgement)
{
    const char *subject = finding->subject;
    if (finding->kind == FINDING_COLLISION)
        fault(judgement, "Collided with %s", subject);
    if (finding->kind == FINDING_CLOSEST_APPROACH && finding->ok && finding->value < marks->closest_yd)
        fault(judgement, "Passed %.0f yd from %s; the mark is %g", floor(finding->value), subject,
              marks->closest_yd);
    if (finding->kind == FINDING_PASSING && marks->arrange_passing && !finding->ok)
        fault(judgement, "Met %s with no whistle or radio call", subject);
    if (finding->kind == FINDING_REACTION && !finding->ok && !isnan(marks->reaction_s))
        fault(judgement, "Did not answer the casualty %s", subject);
    if (finding->kind == FINDING_REACTION && finding->ok && finding->value > marks->reaction_s)
        fault(judgement, "Took %.0f s to answer the casualty %s; the mark is %g", ceil(finding->value),
              subject, marks->reaction_s);
    if (finding->kind == FINDING_RECOVERY && !finding->ok)
        fault(judgement, "The man was not recovered");
    if (finding->kind == FINDING_STERN_CLEARANCE && !finding->ok)
        fault(judgement, "The propeller passed %.1f yd from the man", finding->value);
}

struct judgement marks_judge(const struct pass_marks *marks, const struct score *score,
                             const struct finding *findings, size_t finding_count)
{
    if (isnan(marks->off_track_pct) && isnan(marks->out_of_channel_pct) && isnan(marks->rms_yd) &&
        isnan(marks->time_s) && isnan(marks->reaction_s) && isnan(marks->closest_yd) &&
        !marks->arrange_passing)
        return (struct judgement){.verdict = VERDICT_NONE};
    struct judgement judgement = {.verdict = VERDICT_PASSED};
    const struct measures *overall = &score->overall;
    if (!score->completed)
        fault(&judgement, "Did not finish");
    if (overall->groundings > 0)
        fault(&judgement, "Ran aground");
    if (overall->off_track_pct > marks->off_track_pct)
        fault(&judgement, "Over 20 yd off track for %.1f%% of the time; the mark is %g%%",
              overall->off_track_pct, marks->off_track_pct);
    if (overall->out_of_channel_pct > marks->out_of_channel_pct)
        fault(&judgement, "Out of the channel for %.1f%% of the time; the mark is %g%%",
              overall->out_of_channel_pct, marks->out_of_channel_pct);
    if (overall->rms_yd > marks->rms_yd)
        fault(&judgement, "RMS deviation of %.1f yd; the mark is %g", overall->rms_yd, marks->rms_yd);
    if (overall->time_s > marks->time_s)
        fault(&judgement, "Took %.0f s; the mark is %g", ceil(overall->time_s), marks->time_s);
    for (size_t i = 0; i < finding_count; i++)
        judge_finding(marks, &findings[i], &judgement);
    return judgement;
}
