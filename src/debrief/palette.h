/* The reports' colours. The web page's style sheet has the same. */
#pragma once

#include "ood/chart/paint.h"

#define INK ((struct colour)COLOUR(0x1B2430, 1.0))
#define QUIET_INK ((struct colour)COLOUR(0x5B6878, 1.0))
#define NAVY ((struct colour)COLOUR(0x14304F, 1.0))
#define BLUE ((struct colour)COLOUR(0x1F5FA8, 1.0))
#define RULE ((struct colour)COLOUR(0xDDE3EA, 1.0))
#define SHADE ((struct colour)COLOUR(0xF1F4F8, 1.0))
#define WHITE ((struct colour)COLOUR(0xFFFFFF, 1.0))
