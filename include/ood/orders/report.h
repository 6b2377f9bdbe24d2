/* What the crew can say, as data. */
#pragma once

#include "ood/orders/order.h"

enum speaker {
    SPEAKER_OOD,
    SPEAKER_HELM,
    SPEAKER_NAVIGATOR,
    SPEAKER_CONTROL, /* The control room, for what concerns the whole boat */
    SPEAKER_LOOKOUT,
    SPEAKER_RADIO, /* Another vessel */
    SPEAKER_TUTOR,
    SPEAKER_COUNT,
};

enum report_kind {
    REPORT_REPEAT_BACK, /* Of `order`: the helm's for his own, a word or two for an aid */
    REPORT_SAY_AGAIN,
    REPORT_ILLEGAL_HEADING, /* Also for a leg that is not on the card */
    REPORT_ILLEGAL_RUDDER,
    REPORT_ILLEGAL_SPEED,
    REPORT_NO_SUCH_BUOY,
    REPORT_NOTHING_TO_BELAY,
    REPORT_NO_NAVIGATOR,
    REPORT_ENGINES_ANSWER,   /* `order.engine` */
    REPORT_RUDDER_IS,        /* `side` and `degrees`; no side is amidships */
    REPORT_STEADY_ON_COURSE, /* `degrees` */
    REPORT_PASSING,          /* `degrees`, swinging to `side` */
    REPORT_HEAD_IS,          /* `degrees` */
    REPORT_AGROUND,
    REPORT_TOWED,
    REPORT_TRANSIT_COMPLETE,
    REPORT_KIND_COUNT,
};

struct report {
    enum report_kind kind;
    struct order order;
    enum side side;
    int degrees;
};
