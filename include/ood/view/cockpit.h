/* How far the officer can move in the cockpit. The view holds a head pose within these. */
#pragma once

#define COCKPIT_LEAN_SIDEWAYS_FT 3.0
#define COCKPIT_LEAN_FORWARD_FT 1.5
#define COCKPIT_LEAN_BACK_FT 1.0
#define COCKPIT_LEAN_UP_FT 1.5
#define COCKPIT_LEAN_DOWN_FT 2.0
