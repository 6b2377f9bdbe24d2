/* What both halves of the helmsman share. */
#pragma once

#include <math.h>

#include "ood/orders/report.h"

static inline enum side side_of(double right_positive)
{
    return right_positive > 0.0 ? SIDE_RIGHT : right_positive < 0.0 ? SIDE_LEFT : SIDE_NONE;
}

static inline struct report rudder_report(double rudder_deg)
{
    const double whole_deg = round(rudder_deg);
    return (struct report){
        .kind = REPORT_RUDDER_IS, .side = side_of(whole_deg), .degrees = (int)fabs(whole_deg)};
}
