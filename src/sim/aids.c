#include "ood/sim/aids.h"

#define CARD_PITCH_DEG (-40.0)

const char *const view_mode_names[] = {"bridge", "binoculars", "card", "chart", NULL};

enum view_mode aids_view(const struct aids *aids, double head_pitch_deg)
{
    return aids->mode != VIEW_CHART && head_pitch_deg <= CARD_PITCH_DEG ? VIEW_CARD : aids->mode;
}

bool aids_take(const struct order *order)
{
    return order->kind >= ORDER_BINOCULARS && order->kind <= ORDER_SUB_VIEW;
}

static void toggle(struct aids *aids, enum view_mode mode)
{
    aids->mode = aids->mode == mode ? VIEW_BRIDGE : mode;
}

static void show_chart(struct aids *aids, enum chart_focus focus, int index)
{
    /* A chart that is being read keeps its zoom from one leg or buoy to the next. */
    aids->zoomed = aids->zoomed && aids->mode == VIEW_CHART && focus != CHART_WHOLE;
    aids->mode = VIEW_CHART;
    aids->focus = focus;
    aids->focus_index = index;
}

/* Where two legs share a course, the first that is still to be sailed. */
static int find_leg(const struct aids *aids, const struct card *card, int course_deg)
{
    const int first = card_find_leg(card, course_deg, 0);
    for (int leg = first; leg >= 0 && (size_t)leg < card->leg_count; leg++)
        if (card->legs[leg].course_deg == card->legs[first].course_deg && !aids->crossed_out[leg])
            return leg;
    return first;
}

static enum report_kind apply_to_leg(struct aids *aids, const struct card *card, const struct order *order)
{
    const int leg = find_leg(aids, card, order->number);
    if (leg < 0)
        return REPORT_ILLEGAL_HEADING;
    if (order->kind == ORDER_CROSS_OUT)
        aids->crossed_out[leg] = true;
    else
        show_chart(aids, CHART_LEG, leg);
    return REPORT_REPEAT_BACK;
}

enum report_kind aids_apply(struct aids *aids, const struct harbor *harbor, const struct card *card,
                            const struct order *order)
{
    switch (order->kind) {
    case ORDER_CROSS_OUT:
    case ORDER_CHART_LEG:
        return apply_to_leg(aids, card, order);
    case ORDER_CHART_BUOY: {
        const struct navaid *buoy = harbor_find_buoy(harbor, order->number);
        if (!buoy)
            return REPORT_NO_SUCH_BUOY;
        show_chart(aids, CHART_BUOY, (int)(buoy - harbor->navaids));
        break;
    }
    case ORDER_BINOCULARS:
        toggle(aids, VIEW_BINOCULARS);
        break;
    case ORDER_COURSE_CARD:
        toggle(aids, VIEW_CARD);
        break;
    case ORDER_COMPASS:
        aids->compass = !aids->compass;
        break;
    case ORDER_CHART_VIEW:
        show_chart(aids, CHART_WHOLE, 0);
        break;
    case ORDER_ZOOM:
        aids->zoomed = !aids->zoomed || aids->mode != VIEW_CHART;
        aids->mode = VIEW_CHART;
        break;
    case ORDER_SUB_VIEW:
        aids->mode = VIEW_BRIDGE;
        break;
    default:
        break;
    }
    return REPORT_REPEAT_BACK;
}
