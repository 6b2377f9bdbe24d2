#include "bindings.h"

#include "ood/base/memory.h"

enum {
    CONN = 1 << CONTROLS_CONN,
    REPLAY = 1 << CONTROLS_REPLAY,
    BOTH = CONN | REPLAY,
    SEEK_STEP_S = 10,
    SEEK_LEAP_S = 60,
    SEEK_TO_END_S = 100000000,
};

static const struct {
    int sets;
    SDL_Keycode key;
    enum action_kind kind;
    int value;
} bindings[] = {
    {CONN, SDLK_RETURN, ACTION_TYPE, 0},
    {CONN, SDLK_KP_ENTER, ACTION_TYPE, 0},
    {CONN, SDLK_LEFT, ACTION_RUDDER_STEP, SIDE_LEFT},
    {CONN, SDLK_RIGHT, ACTION_RUDDER_STEP, SIDE_RIGHT},
    {CONN, SDLK_DOWN, ACTION_RUDDER_STEP, SIDE_NONE},
    {CONN, SDLK_UP, ACTION_COURSE_STEP, SIDE_NONE},
    {CONN, SDLK_COMMA, ACTION_COURSE_STEP, SIDE_LEFT},
    {CONN, SDLK_PERIOD, ACTION_COURSE_STEP, SIDE_RIGHT},
    {CONN, SDLK_0, ACTION_BELL, BELL_STOP},
    {CONN, SDLK_1, ACTION_BELL, BELL_AHEAD_ONE_THIRD},
    {CONN, SDLK_2, ACTION_BELL, BELL_AHEAD_TWO_THIRDS},
    {CONN, SDLK_3, ACTION_BELL, BELL_AHEAD_STANDARD},
    {CONN, SDLK_4, ACTION_BELL, BELL_AHEAD_FULL},
    {CONN, SDLK_5, ACTION_BELL, BELL_AHEAD_FLANK},
    {CONN, SDLK_9, ACTION_BELL, BELL_BACK_FULL},
    {CONN, SDLK_BACKSPACE, ACTION_ORDER, ORDER_BELAY},
    {CONN, SDLK_b, ACTION_ORDER, ORDER_BINOCULARS},
    {CONN, SDLK_c, ACTION_ORDER, ORDER_COMPASS},
    {CONN, SDLK_k, ACTION_ORDER, ORDER_COURSE_CARD},
    {CONN, SDLK_m, ACTION_ORDER, ORDER_CHART_VIEW},
    {CONN, SDLK_z, ACTION_ORDER, ORDER_ZOOM},
    {CONN, SDLK_v, ACTION_ORDER, ORDER_SUB_VIEW},
    {CONN, SDLK_x, ACTION_CROSS_OUT, 0},
    {CONN, SDLK_LEFTBRACKET, ACTION_CHART_STEP, -1},
    {CONN, SDLK_RIGHTBRACKET, ACTION_CHART_STEP, 1},
    {REPLAY, SDLK_SPACE, ACTION_PAUSE, 0},
    {REPLAY, SDLK_LEFT, ACTION_SEEK, -SEEK_STEP_S},
    {REPLAY, SDLK_RIGHT, ACTION_SEEK, SEEK_STEP_S},
    {REPLAY, SDLK_DOWN, ACTION_SEEK, -SEEK_LEAP_S},
    {REPLAY, SDLK_UP, ACTION_SEEK, SEEK_LEAP_S},
    {REPLAY, SDLK_HOME, ACTION_SEEK, -SEEK_TO_END_S},
    {REPLAY, SDLK_END, ACTION_SEEK, SEEK_TO_END_S},
    {BOTH, SDLK_f, ACTION_CENTRE, 0},
    {BOTH, SDLK_p, ACTION_PAUSE, 0},
    {BOTH, SDLK_PAUSE, ACTION_PAUSE, 0},
    {BOTH, SDLK_EQUALS, ACTION_PACE, 1},
    {BOTH, SDLK_PLUS, ACTION_PACE, 1},
    {BOTH, SDLK_KP_PLUS, ACTION_PACE, 1},
    {BOTH, SDLK_MINUS, ACTION_PACE, -1},
    {BOTH, SDLK_KP_MINUS, ACTION_PACE, -1},
    {BOTH, SDLK_h, ACTION_HELP, 0},
    {BOTH, SDLK_F1, ACTION_HELP, 0},
    {BOTH, SDLK_F11, ACTION_FULLSCREEN, 0},
    {BOTH, SDLK_ESCAPE, ACTION_ESCAPE, 0},
};

static const struct key_help conn_help[] = {
    {NULL, "GIVING ORDERS"},
    {HUD_TALK_KEY, "Hold it and speak"},
    {"Enter", "Type an order"},
    {"← →", "Rudder: standard, full, hard. Shift: 5°"},
    {"↓", "Rudder amidships"},
    {"↑", "Steady as she goes"},
    {", .", "Steer 1° left or right. Shift: 10°"},
    {"0 to 5", "All stop, then one third to flank"},
    {"9", "All back full"},
    {"Backspace", "Belay that"},
    {NULL, "THINGS TO SAY"},
    {"", "Helm, bridge, right standard rudder"},
    {"", "Left ten degrees rudder, steady on two six eight"},
    {"", "Steer three five zero · Rudder amidships"},
    {"", "All ahead two thirds · All stop"},
    {"", "Binoculars · Compass · Course card · Sub view"},
    {"", "Chart view · Chart leg three five zero · Zoom"},
    {"", "Chart buoy two five · Cross out two six eight"},
    {NULL, "LOOKING"},
    {"Drag", "Look round. Look down for the card"},
    {"Tab", "Look with the mouse alone, or let it go"},
    {"Q E R", "Turn left, turn right, turn about"},
    {"W A S D", "Lean, to see round the periscopes"},
    {"F", "Face the bow, or centre the head tracker"},
    {NULL, "AIDS"},
    {"B", "Binoculars. So does the right button"},
    {"C", "Compass"},
    {"K, X", "Course card; cross out a leg"},
    {"M, Z, [ ]", "Chart; zoom; go from leg to leg"},
    {"V", "Back to the view"},
    {NULL, "THE RUN"},
    {"P", "Pause"},
    {"+ −", "Faster, slower"},
    {"F11", "Full screen"},
    {"H", "Close this help"},
    {"Esc, twice", "End the run and see the score"},
    {0},
};

static const struct key_help replay_help[] = {
    {"Space", "Pause"},
    {"← →", "Back or on 10 seconds"},
    {"↓ ↑", "Back or on a minute"},
    {"Home, End", "To the start or the end"},
    {"+ −", "Faster, slower"},
    {"Drag", "Look round for yourself"},
    {"F", "Look where the trainee looked"},
    {"F11", "Full screen"},
    {"Esc", "Leave"},
    {0},
};

struct action bindings_action(enum control_set set, SDL_Keycode key)
{
    for (size_t i = 0; i < COUNT_OF(bindings); i++)
        if (bindings[i].key == key && (bindings[i].sets & (1 << set)))
            return (struct action){.kind = bindings[i].kind, .value = bindings[i].value};
    return (struct action){.kind = ACTION_OTHER_KEY};
}

const struct key_help *controls_help(enum control_set set)
{
    return set == CONTROLS_CONN ? conn_help : replay_help;
}
