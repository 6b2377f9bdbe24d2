/* The console's buttons, as things stand. */
#pragma once

#include "ood/orders/words.h"
#include "ood/sim/sim.h"

enum tab {
    TAB_HELM,
    TAB_OTHER_ORDERS,
    TAB_EXERCISE,
    TAB_COUNT,
};

/* What a click on the chart does. */
enum tool {
    TOOL_NONE,
    TOOL_GO_BACK,
    TOOL_MOVE,
};

enum button_kind {
    BUTTON_LABEL,
    BUTTON_LINE,   /* Gives `line` */
    BUTTON_PROMPT, /* Starts the typed line with `line` */
    BUTTON_DIGIT,  /* `value`; -1 clears */
    BUTTON_TAB,
    BUTTON_TOOL,
    BUTTON_ZOOM, /* `value` is 1 for nearer */
};

struct button {
    enum button_kind kind;
    char label[32];
    char line[64];
    int value;
    enum side side; /* Tints it as the sidelights */
    bool lit;
    bool disabled;
    struct box box;
};

/* What the instructor has chosen. */
struct keypad {
    enum tab tab;
    enum tool tool;
    char digits[4]; /* For the orders that take a number */
};

enum {
    BUTTONS_MAX = 128
};

struct buttons {
    struct button items[BUTTONS_MAX];
    size_t count;
};

#define BUTTON_ROW_HEIGHT 31.0
#define BUTTON_PANEL_HEIGHT (10.0 * BUTTON_ROW_HEIGHT + 6.0)

/* The chosen tab goes in `panel`, and the buttons for time and the chart in `strip`. */
void buttons_lay_out(struct buttons *buttons, const struct keypad *keypad, const struct sim *sim,
                     struct box panel, struct box strip);
const struct button *buttons_at(const struct buttons *buttons, struct vec2 point);
