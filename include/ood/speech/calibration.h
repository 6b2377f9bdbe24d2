/* What the drill learned of a trainee's microphone, kept in the user's data folder. */
#pragma once

#include "ood/base/path.h"

struct calibration {
    char device[256]; /* Part of a name; empty for the default */
    double speech_db; /* The crest of the trainee's usual order, below full scale */
};

/* `trainee` may be NULL or empty. */
struct path calibration_path(const char *trainee);

/* A trainee who has none gets the one made with no name, or else that of a typical headset. So does one
 * whose file is damaged, which also fails. */
enum status calibration_load(const char *trainee, struct calibration *out_calibration, struct why *why);
enum status calibration_save(const char *trainee, const struct calibration *calibration, struct why *why);
