/* Which key does what. */
#pragma once

#include <SDL_keycode.h>

#include "ood/input/controls.h"

/* ACTION_OTHER_KEY when the key has no meaning in the set. */
struct action bindings_action(SDL_Keycode key);
