/* The Simulator Sickness Questionnaire of Kennedy, Lane, Berbaum and Lilienthal (1993). */
#pragma once

#include <stdbool.h>

#include "ood/base/status.h"

enum {
    SYMPTOM_COUNT = 16,
    SYMPTOM_SEVERE = 3,
};

struct symptom {
    const char *name;
    bool nausea, oculomotor, disorientation;
};

extern const struct symptom symptoms[SYMPTOM_COUNT];

enum survey_phase {
    SURVEY_BEFORE,
    SURVEY_AFTER,
    SURVEY_PHASES,
};

/* "before", "after", then NULL. */
extern const char *const survey_phase_names[];

struct questionnaire {
    bool taken;
    char taken_utc[32];
    char answers[SYMPTOM_COUNT + 1]; /* A digit from 0 to 3 for each symptom */
};

struct sickness {
    double nausea, oculomotor, disorientation, total;
};

/* Takes 16 digits, with any commas or spaces between. */
enum status questionnaire_parse(const char *text, struct questionnaire *questionnaire, struct why *why);
struct sickness questionnaire_score(const struct questionnaire *questionnaire);

/* Into a run file, in place of any that it has for that phase. */
enum status questionnaire_store(const char *run_path, enum survey_phase phase,
                                const struct questionnaire *questionnaire, struct why *why);
