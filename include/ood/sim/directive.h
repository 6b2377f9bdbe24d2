/* What the instructor or the network does to a run. It is written, recorded and read back as one line:
 *
 *     freeze | resume | note TEXT | move X,Y,HEADING,KNOTS | leg COURSE | cue NAME on|off
 *     visibility YD | cloud PART | rain PART | wind FROM,KNOTS | current SET,DRIFT
 *     casualty KIND [KEY=VALUE...]
 *     remote ID MODEL X,Y,HEADING,EAST_YD_S,NORTH_YD_S,TURN_DEG_S NAME | gone ID
 */
#pragma once

#include "ood/sim/sim.h"

enum directive_kind {
    DIRECTIVE_FREEZE,
    DIRECTIVE_RESUME,
    DIRECTIVE_NOTE,
    DIRECTIVE_MOVE,
    DIRECTIVE_LEG,
    DIRECTIVE_CUE,
    DIRECTIVE_VISIBILITY,
    DIRECTIVE_CLOUD,
    DIRECTIVE_RAIN,
    DIRECTIVE_WIND,
    DIRECTIVE_CURRENT,
    DIRECTIVE_CASUALTY,
    DIRECTIVE_REMOTE,
    DIRECTIVE_GONE,
};

/* The first words, then NULL. */
extern const char *const directive_names[];

/* A refused line changes nothing. */
enum status sim_direct(struct sim *sim, const char *line, enum directive_kind *out_kind, struct why *why);
