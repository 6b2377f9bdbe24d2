/* What the officer has in hand: binoculars, compass, course card and chart. */
#pragma once

#include "ood/harbor/harbor.h"
#include "ood/orders/report.h"

enum view_mode {
    VIEW_BRIDGE,
    VIEW_BINOCULARS,
    VIEW_CARD,
    VIEW_CHART,
};

/* As the run file has them: "bridge", "binoculars", "card", "chart", then NULL. */
extern const char *const view_mode_names[];

enum chart_focus {
    CHART_WHOLE,
    CHART_LEG,
    CHART_BUOY,
};

struct aids {
    enum view_mode mode; /* As last ordered; see aids_view */
    bool compass;
    enum chart_focus focus;
    int focus_index; /* Into the card's legs, or the harbor's navaids */
    bool zoomed;
    bool crossed_out[CARD_MAX_LEGS];
};

/* What is in front of the eyes: looking down 40° or more brings up the card. */
enum view_mode aids_view(const struct aids *aids, double head_pitch_deg);

/* Whether the order is for an aid. */
bool aids_take(const struct order *order);

/* Carries out such an order, and returns the answer to give. */
enum report_kind aids_apply(struct aids *aids, const struct harbor *harbor, const struct card *card,
                            const struct order *order);
